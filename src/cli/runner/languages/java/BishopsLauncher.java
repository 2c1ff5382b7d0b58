// These three are imported so that no class of the program hides them.
import java.lang.Class;
import java.lang.Object;
import java.lang.String;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a class whose name cannot stand on a command line. Given an argument, it just ends. */
class BishopsLauncher {
    public static void main(String[] arguments) throws Throwable {
        if (arguments.length > 0) return;
        Class<?> program = Class.forName("MAIN_CLASS");
        // Since JDK 25, `main` need not take arguments, nor be static.
        Method main;
        try {
            main = program.getDeclaredMethod("main", arguments.getClass());
        } catch (NoSuchMethodException none) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = program.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            if (main.getParameterCount() == 0) main.invoke(instance);
            else main.invoke(instance, (Object) arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
