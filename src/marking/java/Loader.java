package nimwalk;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads a program's classes afresh for one run, so that their static fields start anew. */
final class Loader extends ClassLoader {
    /** Rewritten classes by their files, with null for a file that is missing. */
    private static final Map<String, byte[]> REWRITTEN = new HashMap<>();

    private final List<String> folders;

    Loader(List<String> folders) {
        super(Loader.class.getClassLoader());
        this.folders = folders;
    }

    /** The program's classes are sought first, since a parent is slow to find that it has none. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        for (String folder : folders) {
            byte[] bytes = rewritten(folder + '/' + name.replace('.', '/') + ".class");
            if (bytes != null) {
                return defineClass(name, bytes, 0, bytes.length);
            }
        }
        return getParent().loadClass(name);
    }

    private static byte[] rewritten(String file) {
        if (!REWRITTEN.containsKey(file)) {
            REWRITTEN.put(file, new File(file).isFile() ? read(file) : null);
        }
        return REWRITTEN.get(file);
    }

    private static byte[] read(String file) {
        try (InputStream stream = new FileInputStream(file)) {
            return Rewriter.rewrite(stream.readAllBytes());
        } catch (IOException | RuntimeException failure) {
            Terminal.giveUp();
            return null;
        }
    }
}
