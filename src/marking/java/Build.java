package nimwalk;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.spi.ToolProvider;

/** Runs javac several times in one virtual machine, where all but the first cost little. */
public final class Build {
    private static final int FIRST_PREVIEW_OF_COMPACT_FILES = 21;
    private static final int LAST_PREVIEW_OF_COMPACT_FILES = 24;
    private static final int NO_COMPILER = 3;

    private Build() {
    }

    /**
     * Receives each job's arguments, ended by ";". After a job's output it prints a zero byte, the
     * status, and another. The other jobs are not tried if the first fails.
     */
    public static void main(String[] words) {
        Optional<ToolProvider> javac = ToolProvider.findFirst("javac");
        if (javac.isEmpty()) {
            System.out.println("This Java has no compiler. Install a JDK.");
            System.exit(NO_COMPILER);
        }
        PrintWriter out = new PrintWriter(System.out);
        List<String> job = new ArrayList<>(previewFlags());
        boolean isFirst = true;
        for (String word : words) {
            if (!";".equals(word)) {
                job.add(word);
                continue;
            }
            int status = javac.get().run(out, out, job.toArray(new String[0]));
            out.print("\0" + status + '\0');
            if (isFirst && status != 0) {
                break;
            }
            isFirst = false;
            job = new ArrayList<>(previewFlags());
        }
        out.flush();
    }

    private static List<String> previewFlags() {
        int java = Runtime.version().feature();
        return java >= FIRST_PREVIEW_OF_COMPACT_FILES && java <= LAST_PREVIEW_OF_COMPACT_FILES
            ? List.of("--enable-preview", "--source", Integer.toString(java))
            : List.of();
    }
}
