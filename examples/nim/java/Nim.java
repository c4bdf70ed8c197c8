/** The program: its menus decide who plays, and for how long. */
public class Nim {
    private final Console console = new Console();
    private final Chance chance = new Chance();

    public static void main(String[] args) {
        new Nim().run();
    }

    /** Plays one play set after another, until the user leaves. */
    private void run() {
        System.out.println("Welcome to the game of Nim!");
        do {
            playGames(newPlaySet());
        } while (console.askChoice("N)ew play set  E)xit", "new play set", "exit"));
    }

    /** Plays games and shows the scores, until the user has had enough. */
    private void playGames(PlaySet playSet) {
        do {
            playSet.playGame();
            playSet.printScores();
        } while (console.askChoice("P)lay again  Q)uit", "play again", "quit"));
    }

    /** Asks for the mode and the names, and returns a play set of those players. */
    private PlaySet newPlaySet() {
        if (console.askChoice("H) Human-Human  C) Computer-Human", "human-human",
                "computer-human")) {
            Player first = newHuman("Name of the first player:", "");
            Player second = newHuman("Name of the second player:", first.getName());
            return new PlaySet(first, second, chance);
        }
        Player computer = newComputer();
        Player human = newHuman("Name of the player:", computer.getName());
        return new PlaySet(computer, human, chance);
    }

    /** Asks for a name other than the one taken, and returns a player of that name. */
    private Player newHuman(String question, String takenName) {
        return new HumanPlayer(console.askName(question, takenName), console);
    }

    /** Returns a Novice or a Smart computer, each equally likely. */
    private Player newComputer() {
        if (chance.flipCoin()) {
            return new SmartComputer();
        }
        return new NoviceComputer(chance);
    }
}
