/** A fair die whose faces are the whole numbers from min to max. */
class MyDie {
    private final int min;
    private final int max;
    private final MyRandom rnd;

    public MyDie(int min, int max) {
        this.min = min;
        this.max = max;
        rnd = new MyRandom();
    }

    public int roll() {
        return genFaceValue();
    }

    private int genFaceValue() {
        int faces = max - min + 1;

        // nextInt counts from 1, and its 1 must become min.
        return min + rnd.nextInt(faces) - 1;
    }
}
