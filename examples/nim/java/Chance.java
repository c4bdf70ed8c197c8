import java.util.Random;

/** The one source of luck. */
class Chance {
    private final Random random = new Random();

    /** Returns a number from low to high, both included, each equally likely. */
    public int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    /** Returns true or false, each equally likely. */
    public boolean flipCoin() {
        return between(0, 1) == 1;
    }
}
