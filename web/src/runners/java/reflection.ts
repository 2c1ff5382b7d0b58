// As much reflection as the library and our logger need.

import { FLAGS } from "./class-file.ts";
import { arrayOf, type Field, type JavaClass, load, typeOf } from "./classes.ts";
import { type Natives, nothing, unsupportedMethod } from "./natives.ts";
import {
  arrayFrom,
  blank,
  box,
  call,
  dotted,
  fromJava,
  initialize,
  mirrorOf,
  newArray,
  newArrays,
  TYPE,
  toJava,
} from "./objects.ts";
import { isInstance, outOfBounds } from "./support.ts";
import { PRIMITIVES, type Value } from "./types.ts";

/** No field has this name. In a `java.lang.reflect.Field`, it holds ours. */
export const FIELD = "<field>";

/** A method of `java.lang.Class`, as a function of the type. */
function onType(method: (type: JavaClass, ...values: Value[]) => Value) {
  return (mirror: Value, ...values: Value[]): Value => method(mirror[TYPE], ...values);
}

function simpleName(type: JavaClass): string {
  return type.element ? `${simpleName(type.element)}[]` : type.name.replace(/.*(\/|\$\d*)/, "");
}

function reflect(field: Field): Value {
  const name = toJava(field.name);
  const clazz = mirrorOf(field.owner);
  const known = { [FIELD]: field, name, clazz, modifiers: field.flags };
  return Object.assign(blank("java/lang/reflect/Field"), known);
}

export const REFLECTION: Natives = {
  "java/lang/Object": { getClass: (object) => mirrorOf(object.class) },
  "java/lang/Class": {
    forName0(name, initializes) {
      const type = load(fromJava(name).replaceAll(".", "/"));
      if (initializes) initialize(type);
      return mirrorOf(type);
    },
    getPrimitiveClass(name) {
      const found = Object.keys(PRIMITIVES).find(
        (letter) => PRIMITIVES[letter].name === fromJava(name),
      );
      return mirrorOf(typeOf(found ?? "V"));
    },
    initClassName: onType((type) => toJava(dotted(type))),
    getSimpleName: onType((type) => toJava(simpleName(type))),
    getModifiers: onType((type) => type.declaration.flags),
    getSuperclass: onType(({ superclass }) => (superclass ? mirrorOf(superclass) : null)),
    isArray: onType((type) => Number(!!type.element)),
    isPrimitive: onType((type) => Number(!!type.primitive)),
    isInterface: onType((type) => Number(!!(type.declaration.flags & FLAGS.interface))),
    isInstance: onType((type, value) => Number(isInstance(value, type))),
    isAssignableFrom: onType((type, other) => Number(other[TYPE].extends(type))),
    getEnumConstantsShared: onType(({ name }) => call(name, `values()[L${name};`)),
    getDeclaredField: onType((type, name) => reflect(type.field(fromJava(name)))),
    getDeclaredFields: onType(({ fields }) =>
      arrayFrom("java/lang/reflect/Field", fields.map(reflect)),
    ),
    desiredAssertionStatus: () => 0,
    getModule: unsupportedMethod("Class.getModule"),
  },
  "java/lang/ClassLoader": {
    "<clinit> initLibraryPaths": nothing,
    "<init> getSystemClassLoader": unsupportedMethod("ClassLoader"),
  },
  "jdk/internal/reflect/Reflection": { "<clinit> getCallerClass": nothing },
  "java/lang/reflect/AccessibleObject": { "<clinit>": nothing },
  "java/lang/reflect/Modifier": { "<clinit>": nothing },
  "java/lang/reflect/Field": {
    get({ [FIELD]: { owner, key, flags, descriptor } }, object) {
      initialize(owner);
      return box((flags & FLAGS.static ? owner.statics : object)[key], descriptor);
    },
    setAccessible: nothing,
    "checkAccess getType": unsupportedMethod("java.lang.reflect.Field"),
  },
  "java/lang/reflect/Array": {
    newArray: onType((element, length) => newArray(arrayOf(element), length)),
    multiNewArray: onType((element, lengths) =>
      newArrays(lengths.reduce(arrayOf, element), [...lengths]),
    ),
    getLength: (array) => array.length,
    get(array, index) {
      if (index >>> 0 >= array.length) outOfBounds(array, index);
      return box(array[index], array.class.name.slice(1));
    },
  },
};
