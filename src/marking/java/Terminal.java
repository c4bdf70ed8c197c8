package nimwalk;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The host's terminal: orders and notices, and the standard streams of the run in hand. */
final class Terminal {
    private static final byte LEAVE = 0x18;
    private static final int LINE_BYTES = 4096;
    private static final InputStream KEYS = new FileInputStream(FileDescriptor.in);
    private static final OutputStream SCREEN = new FileOutputStream(FileDescriptor.out);
    private static final byte[] UNSENT = new byte[LINE_BYTES];

    /** Serves every run, since java.lang.IO keeps the first that it is given. */
    private static final Keyboard KEYBOARD = new Keyboard();

    private static int unsent;
    private static int status;
    private static boolean isShared;
    private static volatile boolean isOver;

    private Terminal() {
    }

    /** Unwinds a run that has exited or been left. */
    static final class Over extends Error {
        private static final long serialVersionUID = 1;

        Over() {
            super(null, null, false, false);
        }
    }

    /** Returns null at the end of input. */
    static String readOrder() throws IOException {
        int size = KEYS.read(KEYBOARD.line);
        return size <= 0 ? null : new String(KEYBOARD.line, 0, size - 1, StandardCharsets.UTF_8);
    }

    static void begin() {
        status = 0;
        isOver = false;
        isShared = false;
        KEYBOARD.at = 0;
        KEYBOARD.size = 0;
        KEYBOARD.isClosed = false;
        System.setIn(KEYBOARD);
        System.setOut(new PrintStream(new Printer(), false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Printer(), false, StandardCharsets.UTF_8));
    }

    static boolean isOver() {
        return isOver;
    }

    /** Nothing that the run does from now on shows. */
    static synchronized void end(int exitStatus) {
        status = isOver ? status : exitStatus & 0xff;
        isOver = true;
    }

    static synchronized void finish(boolean isSpent) {
        isOver = false;
        notice('x', status, isSpent ? 1 : 0);
        flush();
        isOver = true;
    }

    /** Tells the referee that this program needs a virtual machine to itself. */
    static synchronized void giveUp() {
        notice('u', 0, 0);
        finish(true);
        Runtime.getRuntime().halt(0);
    }

    /** From now on something else writes to the terminal too, so nothing may be held back. */
    static synchronized void share() {
        isShared = true;
        flush();
    }

    static void notice(char kind, long first, long second) {
        byte[] bytes = ("\033_nw" + kind + first + ' ' + second + ';')
            .getBytes(StandardCharsets.ISO_8859_1);
        print(bytes, 0, bytes.length);
    }

    private static synchronized void print(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length && !isOver;) {
            int part = Math.min(length - done, UNSENT.length - unsent);
            System.arraycopy(bytes, offset + done, UNSENT, unsent, part);
            unsent += part;
            done += part;
            if (unsent == UNSENT.length || isShared) {
                flush();
            }
        }
    }

    static synchronized void flush() {
        try {
            SCREEN.write(UNSENT, 0, unsent);
            unsent = 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Tells the referee that the program awaits a line. */
    static void ask() {
        Hooks.unwindIfOver();
        notice('w', 0, 0);
        flush();
    }

    /** Receives the first letter of the line that was typed. */
    static void hear(int first) {
        if (first == LEAVE) {
            end(0);
            throw new Over();
        }
        Chance.passAnswer(first == '\n');
    }

    private static final class Printer extends OutputStream {
        @Override
        public void write(int value) {
            print(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            print(bytes, offset, length);
        }
    }

    /** Like a terminal, it gives one line at a time. */
    private static final class Keyboard extends InputStream {
        private final byte[] line = new byte[LINE_BYTES];
        private int at;
        private int size;
        private boolean isClosed;

        @Override
        public int read() throws IOException {
            return fill() ? line[at++] & 0xff : -1;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            Objects.checkFromIndexSize(offset, length, bytes.length);
            if (length == 0 || !fill()) {
                return length == 0 ? 0 : -1;
            }
            int part = Math.min(length, size - at);
            System.arraycopy(line, at, bytes, offset, part);
            at += part;
            return part;
        }

        @Override
        public int available() throws IOException {
            expectOpen();
            return size - at + KEYS.available();
        }

        @Override
        public void close() {
            isClosed = true;
        }

        private void expectOpen() throws IOException {
            if (isClosed) {
                throw new IOException("Stream closed");
            }
        }

        private boolean fill() throws IOException {
            expectOpen();
            if (at == size) {
                ask();
                at = 0;
                size = Math.max(KEYS.read(line), 0);
                hear(size > 0 ? line[0] : '\n');
            }
            return at < size;
        }
    }
}
