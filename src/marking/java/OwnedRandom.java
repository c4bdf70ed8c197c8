package nimwalk;

import java.util.Random;

/** Stands in for Random, ThreadLocalRandom and SplittableRandom. */
public class OwnedRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final double INT_OUTCOMES = 0x1p32;

    /** False while Random's constructor runs, which may call setSeed. */
    private boolean isMade;

    public OwnedRandom() {
        reseed(Chance.entropy());
    }

    public OwnedRandom(long seed) {
        reseed(Chance.varied(seed));
    }

    public static OwnedRandom current() {
        return Hooks.generator();
    }

    private void reseed(long seed) {
        super.setSeed(seed);
        isMade = true;
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(isMade ? Chance.varied(seed) : seed);
    }

    @Override
    public int nextInt(int bound) {
        return (int) Chance.draw(bound, super.nextInt(bound));
    }

    /** Random has this only since Java 17. */
    public int nextInt(int origin, int bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        long outcomes = (long) bound - origin;
        return (int) (origin + Chance.draw(outcomes, (super.nextLong() >>> 1) % outcomes));
    }

    @Override
    public int nextInt() {
        double fraction = super.nextInt() / INT_OUTCOMES + 0.5;
        return (int) ((Chance.drawFraction(fraction) - 0.5) * INT_OUTCOMES);
    }

    @Override
    public boolean nextBoolean() {
        return Chance.draw(2, super.nextBoolean() ? 1 : 0) == 1;
    }

    @Override
    public double nextDouble() {
        return Chance.drawFraction(super.nextDouble());
    }

    @Override
    public float nextFloat() {
        return (float) Chance.drawFraction(super.nextFloat());
    }
}
