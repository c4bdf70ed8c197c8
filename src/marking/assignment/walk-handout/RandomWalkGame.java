/**
 * A player on a path of cells 1 to length, who must land exactly on the last.
 *
 * <p>Fill in the constructor and play(). Add no other field. Write public before each
 * member that another class uses, and private before all the rest.
 */
class RandomWalkGame {
    /** The number of cells. */
    int length;
    /** The player's cell, from 1 to length. */
    int playerPos;

    RandomWalkGame(int length) {
        // Remember the length, and put the player on cell 1.
    }

    void play() {
        // Create a die with faces 1 to 3. Until the player stands on the last cell, play a round:
        //   1. Print the map.
        //   2. Roll the die, and print a tab and then, for a 2: [Player moves 2 unit(s)]
        //   3. Move forward that many cells. A move that reaches an end of the path turns round
        //      there: on 10 cells, a 3 from cell 9 lands on 8. The next move goes forward again.
        // Then print the map once more and, after 6 rounds: The game ends after 6 rounds.
    }

    void printMap() {
        for (int cell = 1; cell <= length; cell++) {
            System.out.print(cell == playerPos ? 'P' : '.');
        }
        System.out.println();
    }
}
