package nimwalk;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/**
 * Makes every run of one program in one virtual machine, each with classes of its own. It obeys the
 * orders that referee/run/notices.hpp describes. An entry is a folder of classes, which come before
 * the program's own; a main class; and its arguments.
 */
public final class Host implements Runnable {
    private static final long STACK_BYTES = 16 << 20;
    private static final long TICK_MILLISECONDS = 50;
    private static final int TICKS_TO_UNWIND = 4;
    private static final int FIRST_JAVA_WITH_INSTANCE_MAIN = 21;

    /** Hears of each thread that a run makes, since their turns are chance that we do not own. */
    private static final ThreadLocal<Boolean> THREAD_WATCH = new InheritableThreadLocal<>() {
        @Override
        protected Boolean childValue(Boolean value) {
            Terminal.giveUp();
            return value;
        }
    };

    private final Loader loader;
    private final String mainClass;
    private final String[] arguments;
    private volatile boolean isOutOfMemory;

    private Host(List<String> folders, String mainClass, String[] arguments) {
        loader = new Loader(folders);
        this.mainClass = mainClass;
        this.arguments = arguments;
    }

    /** Receives the program's folder of classes, and its main class. */
    public static void main(String[] program) throws IOException, InterruptedException {
        Properties properties = (Properties) System.getProperties().clone();
        Locale locale = Locale.getDefault();
        for (String order = Terminal.readOrder(); order != null; order = Terminal.readOrder()) {
            String[] words = order.split("\t", -1);
            Chance.begin(Long.parseLong(words[0]), words[1]);
            Hooks.begin();
            Terminal.begin();
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            TimeZone.setDefault(null);
            Thread.setDefaultUncaughtExceptionHandler(null);
            Host host = words.length == 2
                ? new Host(List.of(program[0]), program[1], new String[0])
                : new Host(List.of(words[2], program[0]), words[3],
                    Arrays.copyOfRange(words, 4, words.length));
            boolean isSpent = !host.runToEnd() || host.isOutOfMemory;
            Terminal.finish(isSpent);
            if (isSpent) {
                break;
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Returns whether the run's thread is gone. One that catches every Throwable may linger. */
    private boolean runToEnd() throws InterruptedException {
        Thread thread = new Thread(null, this, "main", STACK_BYTES);
        thread.setContextClassLoader(loader);
        thread.start();
        for (int ticks = 0; ticks < TICKS_TO_UNWIND; ticks += Terminal.isOver() ? 1 : 0) {
            thread.join(TICK_MILLISECONDS);
            if (!thread.isAlive()) {
                return true;
            }
            Terminal.flush();
        }
        return false;
    }

    @Override
    public void run() {
        THREAD_WATCH.set(true);
        try {
            callMain(Class.forName(mainClass, false, loader));
        } catch (InvocationTargetException failure) {
            die(failure.getCause());
        } catch (ReflectiveOperationException failure) {
            // The launcher has its own words for a main that it cannot call.
            Terminal.giveUp();
        } catch (Error failure) {
            die(failure);
        }
    }

    private void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main = mainOf(type);
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        boolean isClassic =
            isStatic && Modifier.isPublic(main.getModifiers()) && main.getParameterCount() == 1;
        if (main.getReturnType() != void.class
            || !isClassic && Runtime.version().feature() < FIRST_JAVA_WITH_INSTANCE_MAIN) {
            throw new NoSuchMethodException();
        }
        Object instance = null;
        if (!isStatic) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
    }

    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            return type.getDeclaredMethod("main");
        }
    }

    private void die(Throwable failure) {
        if (Terminal.isOver()) {
            return;
        }
        // These come of our own changes to its classes, which had compiled together.
        if (failure instanceof IncompatibleClassChangeError || failure instanceof VerifyError
            || failure instanceof ClassFormatError) {
            Terminal.giveUp();
        }
        isOutOfMemory = failure instanceof OutOfMemoryError;
        Thread thread = Thread.currentThread();
        if (isOutOfMemory) {
            // Where memory runs out differs from one time to the next.
            System.err.println("Exception in thread \"main\" java.lang.OutOfMemoryError");
        } else {
            Hooks.hideHost(failure);
            try {
                thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
            } catch (Terminal.Over exited) {
                return;
            }
        }
        Terminal.end(1);
    }
}
