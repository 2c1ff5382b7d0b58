package bishops;

import com.sun.management.OperatingSystemMXBean;
import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Runs a Java program on board after board, each in a new class loader. See mod.rs for the
 * protocol. It is written for Java 8.
 */
public final class WarmDriver {
    /** What the program gets in place of the fields of {@code FileDescriptor}. */
    public static FileDescriptor in, out, err;

    private static String streams;
    private static FileOutputStream output, errors;
    private static volatile Integer exitCode;

    /** What the program calls in place of {@code System.exit}. Later output is dropped. */
    public static synchronized void exit(int code) throws IOException {
        if (exitCode == null) exitCode = code;
        output.close();
        errors.close();
        throw new Error("the program has ended");
    }

    public static void main(String[] arguments) throws Exception {
        streams = arguments[0];
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        Runtime runtime = Runtime.getRuntime();
        OperatingSystemMXBean system =
                (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        replies.println("0 0 0");
        try {
            while (requests.read() >= 0) {
                System.setProperties((Properties) properties.clone());
                long before = system.getProcessCpuTime();
                int code = runBoard(arguments[1]);
                long microseconds = (system.getProcessCpuTime() - before) / 1000;
                long memory = runtime.totalMemory() - runtime.freeMemory();
                // Garbage of earlier boards must not count against the memory limit.
                if (memory > 32 << 20) System.gc();
                replies.println(code + " " + microseconds + " " + memory);
            }
        } finally {
            giveUp();
        }
    }

    private static void giveUp() {
        Runtime.getRuntime().halt(1);
    }

    private static int runBoard(String mainClass) throws Exception {
        Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) giveUp();
        main.setAccessible(true);
        try (FileInputStream input = new FileInputStream(new File(streams, "stdin"));
                Closeable first = output = new FileOutputStream(new File(streams, "stdout"), true);
                Closeable second = errors = new FileOutputStream(new File(streams, "stderr"), true)) {
            in = input.getFD();
            out = output.getFD();
            err = errors.getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
            exitCode = null;
            MainThread thread = new MainThread(main);
            thread.start();
            joinOtherThreads();
            return exitCode != null ? exitCode & 255 : thread.hasReturned ? 0 : 1;
        }
    }

    /** Waits as the JVM does, and gives up if it would have to stop a thread. */
    private static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (Thread.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            boolean mustEnd = exitCode != null || other.isDaemon();
            other.join(500);
            if (mustEnd && other.isAlive()) giveUp();
        }
    }

    private static final class MainThread extends Thread {
        private final Method main;
        boolean hasReturned;

        MainThread(Method main) {
            super("main");
            this.main = main;
        }

        @Override
        public void run() {
            try {
                main.invoke(null, (Object) new String[0]);
                hasReturned = true;
            } catch (ReflectiveOperationException error) {
                getUncaughtExceptionHandler().uncaughtException(this, error.getCause());
            }
        }
    }

    private static final class Loader extends ClassLoader {
        private static final Map<String, byte[]> CLASSES = new Hashtable<>();

        Loader() {
            super(getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(WarmDriver.class.getName())) return WarmDriver.class;
            try {
                if (!CLASSES.containsKey(name)) {
                    String file = name.replace('.', '/') + ".class";
                    Path path = Paths.get(System.getProperty("java.class.path"), file);
                    CLASSES.put(name, redirect(Files.readAllBytes(path)));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] bytes = CLASSES.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Members that become this class's members of the same names. */
    private static final String REDIRECTED =
            "java/lang/System.exit|java/io/FileDescriptor.(in|out|err)";

    /** Members that reach state which would outlast a board, or the real streams. */
    private static final String UNSUPPORTED =
            "java/lang/(IO|Process.*|reflect/Field|Runtime)\\.(?!getRuntime|.*Memory|gc).*"
                    + "|java/lang/System.console|java/util/(logging|prefs)/.*"
                    + "|java/.*\\.(setDefault.*|setDaemon|\\w*[vV]irtual\\w*)";

    /** The bytes after the tag of each kind of constant: section 4.4 of the JVM's specification. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;

    /** Edits a class file's constants, so that its exits and its standard streams are ours. */
    private static byte[] redirect(byte[] file) throws IOException {
        DataInputStream from = new DataInputStream(new ByteArrayInputStream(file));
        long magicAndVersion = from.readLong();
        int count = from.readUnsignedShort();
        int[] tags = new int[count];
        String[] texts = new String[count];
        byte[][] bodies = new byte[count][];
        for (int at = 1; at < count; at += tags[at] == LONG || tags[at] == DOUBLE ? 2 : 1) {
            tags[at] = from.readByte();
            from.readFully(bodies[at] = new byte[SIZES[tags[at]]]);
            if (tags[at] == TEXT) texts[at] = from.readUTF();
        }

        ByteArrayOutputStream edited = new ByteArrayOutputStream();
        DataOutputStream to = new DataOutputStream(edited);
        to.writeLong(magicAndVersion);
        // Two constants are added: our name, at `count`, and our class after it.
        to.writeShort(count + 2);
        for (int at = 1; at < count; at++) {
            if (bodies[at] == null) continue;
            if (tags[at] == FIELD || tags[at] == METHOD) {
                String owner = texts[index(bodies[index(bodies[at], 0)], 0)];
                String member = owner + "." + texts[index(bodies[index(bodies[at], 2)], 0)];
                if (member.matches(UNSUPPORTED)) giveUp();
                if (member.matches(REDIRECTED)) {
                    bodies[at][0] = (byte) ((count + 1) >> 8);
                    bodies[at][1] = (byte) (count + 1);
                }
            }
            to.writeByte(tags[at]);
            to.write(bodies[at]);
            if (tags[at] != TEXT) continue;
            boolean isStream = texts[at].matches("/dev/std(in|out|err)");
            to.writeUTF(isStream ? texts[at].replace("/dev", streams) : texts[at]);
        }
        to.writeByte(TEXT);
        to.writeUTF(WarmDriver.class.getName().replace('.', '/'));
        to.writeByte(CLASS);
        to.writeShort(count);
        to.write(file, file.length - from.available(), from.available());
        return edited.toByteArray();
    }

    /** The index of another constant, which a constant holds in two bytes. */
    private static int index(byte[] body, int at) {
        return (body[at] & 255) << 8 | body[at + 1] & 255;
    }
}
