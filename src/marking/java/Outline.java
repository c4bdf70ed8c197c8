package nimwalk;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Lists the classes and members of source files, compiled or not, by the JDK's own parser. Each
 * gets a line of fields between tabs, which design/java_outline.cpp reads.
 */
public final class Outline {
    /** What the parser calls a name that is not there. */
    private static final String MISSING = "<error>";
    private static final Pattern NAME_BEFORE_BRACKET = Pattern.compile("([\\p{L}\\w$]+)\\s*\\(");

    private final int file;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String text;
    private final StringBuilder lines;

    private Outline(int file, CompilationUnitTree unit, SourcePositions positions,
            StringBuilder lines) throws IOException {
        this.file = file;
        this.unit = unit;
        this.positions = positions;
        this.text = unit.getSourceFile().getCharContent(true).toString();
        this.lines = lines;
    }

    public static void main(String[] files) throws IOException {
        new PrintStream(System.out, true, StandardCharsets.UTF_8).print(outline(List.of(files)));
    }

    /** Returns the lines for these files. */
    public static String outline(List<String> files) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager manager =
            compiler.getStandardFileManager(error -> { }, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(null, manager, error -> { },
            List.of("-proc:none"), null, manager.getJavaFileObjectsFromStrings(files));
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        StringBuilder lines = new StringBuilder();
        int file = 0;
        for (CompilationUnitTree unit : task.parse()) {
            Outline outline = new Outline(file++, unit, positions, lines);
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    outline.addClass((ClassTree) type, true);
                }
            }
        }
        return lines.toString();
    }

    private void addClass(ClassTree type, boolean isOutermost) {
        String name = type.getSimpleName().toString();
        boolean isInterface = type.getKind() == Tree.Kind.INTERFACE;
        // A compact source file is a class that its author never wrote.
        boolean isWritten = Pattern.compile(
            "(class|interface|enum|record)\\s+" + Pattern.quote(name)).matcher(text).find();
        boolean wantsOwnFile =
            isOutermost && isWritten && (isInterface || type.getKind() == Tree.Kind.CLASS);
        List<Tree> parents = new ArrayList<>(type.getImplementsClause());
        if (type.getExtendsClause() != null) {
            parents.add(0, type.getExtendsClause());
        }
        add("class", type, name, wantsOwnFile ? "own-file" : "", joined(parents));
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree) {
                addField((VariableTree) member, isInterface);
            } else if (member instanceof MethodTree) {
                addMethod((MethodTree) member, name, isInterface);
            }
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof ClassTree) {
                addClass((ClassTree) member, !isWritten);
            }
        }
    }

    private void addField(VariableTree field, boolean isInInterface) {
        String traits = isInInterface ? "public static final " : modifiers(field.getModifiers());
        String name = isTyped(field) ? field.getName().toString() : written(field);
        add("field", field, name, traits + (isTyped(field) ? "typed" : ""),
            modifiers(field.getModifiers()) + written(field));
    }

    private void addMethod(MethodTree method, String owner, boolean isInInterface) {
        String name = method.getName().toString();
        String result = method.getReturnType() == null ? "" : method.getReturnType() + " ";
        if (result.isEmpty()) {
            // The parser takes any method without a type for a constructor, and drops its name.
            Matcher found = NAME_BEFORE_BRACKET.matcher(text);
            long from = Math.max(positions.getStartPosition(unit, method),
                positions.getEndPosition(unit, method.getModifiers()));
            boolean hasBracket =
                found.find((int) from) && !text.startsWith(owner + " {", (int) from);
            name = hasBracket ? found.group(1) : owner;
        }
        boolean isConstructor = result.isEmpty() && name.equals(owner);
        boolean isTyped = (isConstructor || !result.isEmpty())
            && method.getParameters().stream().allMatch(Outline::isTyped);
        boolean isOpen =
            isInInterface && !method.getModifiers().getFlags().contains(Modifier.PRIVATE);
        String parameters = method.getParameters().stream().map(Outline::written)
            .collect(Collectors.joining(", "));
        add(isConstructor ? "constructor" : "method", method, name,
            (isOpen ? "public " : "") + modifiers(method.getModifiers()) + (isTyped ? "typed" : ""),
            modifiers(method.getModifiers()) + result + name + "(" + parameters + ")");
    }

    /** Of a lone word, the parser makes a type with no name. */
    private static boolean isTyped(VariableTree variable) {
        return variable.getType() != null && !variable.getName().contentEquals(MISSING);
    }

    private static String written(VariableTree variable) {
        if (isTyped(variable)) {
            return variable.getType() + " " + variable.getName();
        }
        return String.valueOf(variable.getType() != null ? variable.getType() : variable.getName());
    }

    private static String modifiers(ModifiersTree modifiers) {
        return modifiers.getFlags().stream().map(flag -> flag + " ").collect(Collectors.joining());
    }

    private static String joined(List<Tree> trees) {
        return trees.stream().map(Tree::toString).collect(Collectors.joining(", "));
    }

    private void add(String kind, Tree tree, String name, String traits, String declaration) {
        // Prose outside any comment parses as members with no name that anyone could have meant.
        if (!name.matches("[\\p{L}\\w$]+")) {
            return;
        }
        long begin = positions.getStartPosition(unit, tree);
        long end = Math.max(begin, positions.getEndPosition(unit, tree));
        lines.append(String.join("\t", kind, String.valueOf(file), bytesBefore(begin),
            bytesBefore(end), name, traits, declaration.replaceAll("\\s+", " "))).append('\n');
    }

    private String bytesBefore(long position) {
        int end = (int) Math.max(0, Math.min(position, text.length()));
        return String.valueOf(text.substring(0, end).getBytes(StandardCharsets.UTF_8).length);
    }
}
