import java.util.Random;

/** Random numbers that start at 1, as the faces of a die do. This class is given. */
class MyRandom {
    private final Random random = new Random();

    /** Returns a number from 1 to max, both included, each equally likely. */
    public int nextInt(int max) {
        return random.nextInt(max) + 1;
    }
}
