import java.io.*;
import java.nio.file.*;
import java.util.*;

/** Does the thing that the input file names. */
public class Habits {
    static long runs = 1L << 40;

    public static void main(String[] arguments) throws Exception {
        System.out.println(runs++);
        switch (new String(Files.readAllBytes(Paths.get("../in/put.txt")))) {
            case "state":
                System.out.println(System.setProperty("seen", "예") + " " + new File("seen").mkdir());
                System.out.println(System.getProperty("seen") + System.getProperty("BOJ"));
                System.setOut(null);
                break;
            case "exit":
                try {
                    System.exit(0);
                } finally {
                    System.out.println("too late");
                }
            case "exit-in-thread":
                Thread thread = new Thread(() -> Optional.of(3).ifPresent(System::exit));
                thread.start();
                thread.join();
                System.out.println("too late");
                break;
            case "descriptors":
                try (OutputStream output = new FileOutputStream(FileDescriptor.out);
                        InputStream input = new FileInputStream(FileDescriptor.in)) {
                    output.write(input.read());
                }
                break;
            case "devices":
                System.out.println(new FileInputStream("/dev/stdin").read());
                break;
            case "close":
                System.out.println(new Scanner(System.in).next());
                System.in.close();
                System.out.close();
                break;
            case "threads":
                new Thread(null, () -> new Thread(() -> System.out.println(7)).start(), "", 1 << 26).start();
                break;
            case "unflushed":
                new PrintWriter(System.out).println(7);
                System.out.write('7');
                break;
            case "hook":
                Beyond.hook();
                break;
            case "halt":
                Beyond.halt();
                break;
            default:
                throw new IllegalStateException();
        }
    }

    static class Beyond {
        static void hook() {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(7)));
        }

        static void halt() {
            Runtime.getRuntime().halt(0);
        }
    }
}
