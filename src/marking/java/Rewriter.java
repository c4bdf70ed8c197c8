package nimwalk;

import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/** Turns a class's calls for chance, time, sleep and exit into calls of Hooks. */
final class Rewriter extends ClassVisitor implements Opcodes {
    private static final String HOOKS = "nimwalk/Hooks";
    private static final String RANDOM = "java/util/Random";
    private static final String OWNED_RANDOM = "nimwalk/OwnedRandom";
    private static final int MAJOR_VERSION_AT = 7;

    /** Random itself is replaced only where it is made, since the JDK's methods take it. */
    private static final Map<String, String> REPLACED_CLASSES = Map.of(
        "java/util/concurrent/ThreadLocalRandom", OWNED_RANDOM,
        "java/util/SplittableRandom", OWNED_RANDOM,
        "java/security/SecureRandom", "nimwalk/OwnedSecureRandom");

    private static final Set<String> HOOKED = Set.of(
        "java/lang/Math.random()D",
        "java/lang/StrictMath.random()D",
        "java/util/Collections.shuffle(Ljava/util/List;)V",
        "java/util/UUID.randomUUID()Ljava/util/UUID;",
        "java/lang/System.nanoTime()J",
        "java/lang/System.currentTimeMillis()J",
        "java/util/Calendar.getInstance()Ljava/util/Calendar;",
        "java/lang/Thread.sleep(J)V",
        "java/lang/Thread.sleep(JI)V",
        "java/lang/Thread.sleep(Ljava/time/Duration;)V",
        "java/util/concurrent/TimeUnit.sleep(J)V",
        "java/lang/System.exit(I)V",
        "java/lang/Runtime.exit(I)V",
        "java/lang/Runtime.halt(I)V",
        "java/lang/System.console()Ljava/io/Console;",
        "java/io/Console.readLine()Ljava/lang/String;",
        "java/io/Console.readLine(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;");

    private boolean needsHashCode;

    private Rewriter(ClassVisitor next) {
        super(ASM9, next);
    }

    static byte[] rewrite(byte[] bytes) {
        // ASM refuses a version newer than itself, though nothing that it reads has changed since.
        byte version = bytes[MAJOR_VERSION_AT];
        bytes[MAJOR_VERSION_AT] = (byte) Math.min(version, V17);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(bytes).accept(
            new ClassRemapper(new Rewriter(writer), new SimpleRemapper(REPLACED_CLASSES)), 0);
        byte[] rewritten = writer.toByteArray();
        rewritten[MAJOR_VERSION_AT] = version;
        return rewritten;
    }

    private static String made(String type) {
        return RANDOM.equals(type) ? OWNED_RANDOM : type;
    }

    /** A hook takes the object that was called as its first argument. */
    private static String hookType(boolean isStatic, String owner, String type) {
        return isStatic ? type : "(L" + owner + ';' + type.substring(1);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent,
        String[] interfaces) {
        needsHashCode = "java/lang/Object".equals(parent) && (access & ACC_INTERFACE) == 0;
        super.visit(version, access, name, signature, made(parent), interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature,
        String[] exceptions) {
        needsHashCode &= !"hashCode()I".equals(name + type);
        return new Calls(super.visitMethod(access, name, type, signature, exceptions));
    }

    @Override
    public void visitEnd() {
        if (needsHashCode) {
            MethodVisitor method =
                super.visitMethod(ACC_PUBLIC | ACC_SYNTHETIC, "hashCode", "()I", null, null);
            method.visitCode();
            method.visitVarInsn(ALOAD, 0);
            method.visitMethodInsn(INVOKESTATIC, HOOKS, "identity", "(Ljava/lang/Object;)I", false);
            method.visitInsn(IRETURN);
            method.visitMaxs(0, 0);
            method.visitEnd();
        }
        super.visitEnd();
    }

    private static final class Calls extends MethodVisitor {
        Calls(MethodVisitor next) {
            super(ASM9, next);
        }

        private void hook(String name, String type) {
            super.visitMethodInsn(INVOKESTATIC, HOOKS, name, type, false);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            hook("enter", "()V");
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            super.visitTypeInsn(opcode, opcode == NEW ? made(type) : type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type,
            boolean isInterface) {
            String call = owner + '.' + name + type;
            if (HOOKED.contains(call)) {
                hook(name, hookType(opcode == INVOKESTATIC, owner, type));
            } else if (call.startsWith("java/util/random/RandomGenerator.getDefault(")) {
                hook("generator", "()L" + OWNED_RANDOM + ';');
            } else if (owner.startsWith("java/time/") && call.contains(".now()")) {
                hook("clock", "()Ljava/time/Clock;");
                super.visitMethodInsn(opcode, owner, name, hookType(false, "java/time/Clock", type),
                    isInterface);
            } else if ("java/util/Date.<init>()V".equals(call)) {
                hook("currentTimeMillis", "()J");
                super.visitMethodInsn(opcode, owner, name, "(J)V", false);
            } else {
                if (opcode == INVOKEVIRTUAL && call.endsWith(".printStackTrace()V")) {
                    super.visitInsn(DUP);
                    hook("hideHost", "(Ljava/lang/Object;)V");
                }
                super.visitMethodInsn(opcode, opcode == INVOKESPECIAL ? made(owner) : owner, name,
                    type, isInterface);
            }
        }

        /** A reference to a method, such as Math::random, is a call too. */
        @Override
        public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap,
            Object... arguments) {
            Object[] changed = arguments.clone();
            for (int i = 0; i < changed.length; i++) {
                if (changed[i] instanceof Handle) {
                    changed[i] = hooked((Handle) changed[i]);
                }
            }
            super.visitInvokeDynamicInsn(name, type, bootstrap, changed);
        }

        private static Handle hooked(Handle method) {
            String owner = method.getOwner();
            String type = method.getDesc();
            if (HOOKED.contains(owner + '.' + method.getName() + type)) {
                return new Handle(H_INVOKESTATIC, HOOKS, method.getName(),
                    hookType(method.getTag() == H_INVOKESTATIC, owner, type), false);
            }
            return method.getTag() == H_NEWINVOKESPECIAL
                ? new Handle(H_NEWINVOKESPECIAL, made(owner), method.getName(), type, false)
                : method;
        }
    }
}
