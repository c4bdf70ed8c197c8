package nimwalk;

import java.io.Console;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** What a program's rewritten classes call. Most stand in for the JDK's method of the same name. */
public final class Hooks {
    private static final int CALLS_BETWEEN_LOOKS = 4096;
    private static final int DEEPEST_STACK = 16_000;
    private static final int FRAMES_OF_AN_OVERFLOW = 16;
    private static final int MOST_CAUSES = 16;
    private static final long MILLISECOND = 1_000_000;

    private static OwnedRandom generator;
    private static Map<Object, Integer> identities;
    private static int calls;

    private Hooks() {
    }

    static void begin() {
        generator = new OwnedRandom();
        identities = new IdentityHashMap<>();
        calls = 0;
    }

    static void unwindIfOver() {
        if (Terminal.isOver()) {
            throw new Terminal.Over();
        }
    }

    /** Begins every method. The machine's own stack overflows at another depth each time. */
    public static void enter() {
        unwindIfOver();
        if (++calls % CALLS_BETWEEN_LOOKS == 0
            && StackWalker.getInstance().walk(frames -> frames.count()) > DEEPEST_STACK) {
            StackOverflowError overflow = new StackOverflowError();
            overflow.setStackTrace(Arrays.copyOf(overflow.getStackTrace(), FRAMES_OF_AN_OVERFLOW));
            throw overflow;
        }
    }

    /** Leaves a trace as it would be without the host. */
    public static void hideHost(Object failure) {
        Throwable cause = failure instanceof Throwable ? (Throwable) failure : null;
        for (int i = 0; cause != null && i < MOST_CAUSES; i++, cause = cause.getCause()) {
            List<StackTraceElement> frames = new ArrayList<>();
            int kept = 0;
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (!frame.getClassName().startsWith("nimwalk.")) {
                    frames.add(frame);
                    kept = frame.getModuleName() == null ? frames.size() : kept;
                }
            }
            cause.setStackTrace(frames.subList(0, kept).toArray(new StackTraceElement[0]));
        }
    }

    /** Serves as hashCode where a class has none, since that shows in toString and in a HashSet. */
    public static int identity(Object object) {
        if (!identities.containsKey(object)) {
            identities.put(object, (int) Chance.entropy() >>> 1);
        }
        return identities.get(object);
    }

    public static OwnedRandom generator() {
        return generator;
    }

    public static double random() {
        return generator.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, generator);
    }

    public static UUID randomUUID() {
        return new UUID(Chance.entropy(), Chance.entropy());
    }

    public static long nanoTime() {
        return Chance.now();
    }

    public static long currentTimeMillis() {
        return Chance.now() / MILLISECOND;
    }

    public static Clock clock() {
        return Clock.fixed(Instant.ofEpochSecond(0, Chance.now()), ZoneId.systemDefault());
    }

    public static Calendar getInstance() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(currentTimeMillis());
        return calendar;
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        if (milliseconds < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        sleep(TimeUnit.MILLISECONDS, milliseconds);
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        sleep(milliseconds);
        Chance.pass(nanoseconds);
    }

    public static void sleep(Duration span) throws InterruptedException {
        sleep(TimeUnit.MILLISECONDS, span.toMillis());
    }

    public static void sleep(TimeUnit unit, long span) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        Chance.pass(unit.toNanos(Math.max(span, 0)));
    }

    public static void exit(int status) {
        Terminal.end(status);
        throw new Terminal.Over();
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    public static Console console() {
        Terminal.share();
        return System.console();
    }

    public static String readLine(Console console) {
        Terminal.ask();
        String line = console.readLine();
        Terminal.hear(line == null || line.isEmpty() ? '\n' : line.charAt(0));
        return line;
    }

    public static String readLine(Console console, String format, Object[] arguments) {
        console.format(format, arguments);
        return readLine(console);
    }
}
