/** A player on a path of cells 1 to length, who must land exactly on the last. */
class RandomWalkGame {
    private final int length;
    private int playerPos;

    public RandomWalkGame(int length) {
        this.length = length;
        playerPos = 1;
    }

    /** Plays rounds until the player stands on the last cell. */
    public void play() {
        MyDie die = new MyDie(1, 3);
        int rounds = 0;

        printMap();
        while (playerPos != length) {
            int distance = die.roll();
            System.out.println("\t[Player moves " + distance + " unit(s)]");

            // Every move sets out forward, and turns round at either end of the path:
            // on 10 cells, a 3 from cell 9 visits 10, 9 and 8.
            int direction = 1;
            for (int step = 0; step < distance; step++) {
                playerPos += direction;
                if (playerPos == length || playerPos == 1) {
                    direction = -direction;
                }
            }

            rounds++;
            printMap();
        }
        System.out.println("The game ends after " + rounds + " rounds.");
    }

    private void printMap() {
        for (int cell = 1; cell <= length; cell++) {
            System.out.print(cell == playerPos ? 'P' : '.');
        }
        System.out.println();
    }
}
