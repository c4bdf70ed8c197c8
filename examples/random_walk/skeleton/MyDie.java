/**
 * A fair die whose faces are the whole numbers from min to max.
 *
 * <p>Fill in the bodies. Add no other field or method. Write public before each member
 * that another class uses, and private before all the rest.
 */
class MyDie {
    /** The lowest face. */
    int min;
    /** The highest face. */
    int max;
    /** The die's only source of random numbers. */
    MyRandom rnd;

    MyDie(int min, int max) {
        // Remember the lowest and the highest face, and create rnd.
    }

    int roll() {
        // Return a new face value, made by genFaceValue().
        return 0;
    }

    int genFaceValue() {
        // Use rnd to return a number from min to max, both included, each equally likely.
        // It must work when min is not 1, too.
        return 0;
    }
}
