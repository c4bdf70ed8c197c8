/**
 * A fair die whose faces are the whole numbers from min to max.
 *
 * <p>Fill in genFaceValue(). Add no other field or method. Write public before each
 * member that another class uses, and private before all the rest.
 */
class MyDie {
    /** The lowest face. */
    int min;
    /** The highest face. */
    int max;
    /** The die's only source of random numbers. */
    MyRandom rnd;

    MyDie(int min, int max) {
        this.min = min;
        this.max = max;
        rnd = new MyRandom();
    }

    int roll() {
        return genFaceValue();
    }

    int genFaceValue() {
        // Use rnd to return a number from min to max, both included, each equally likely.
        // It must work when min is not 1, too.
        return 0;
    }
}
