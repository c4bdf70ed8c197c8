import java.util.Random;

/** The one source of luck. */
class Chance {
    /** A generator of random numbers, seeded differently in every run. */
    private Random random;

    public int between(int low, int high) {
        // Receives two limits. Draws a number from low to high, both included, each equally
        // likely. Returns that number.
        return 0;
    }

    public boolean flipCoin() {
        // Receives nothing. Returns true or false, each equally likely.
        return false;
    }
}
