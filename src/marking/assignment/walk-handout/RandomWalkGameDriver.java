/** Plays one game on a path of 10 cells. This class is given. */
public class RandomWalkGameDriver {
    public static void main(String[] args) {
        RandomWalkGame game = new RandomWalkGame(10);
        game.play();
    }
}
