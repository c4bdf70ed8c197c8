import java.util.Scanner;

/** Asks each question until its answer is good. The end of input ends the program. */
class Console {
    /** The program's only reader of System.in. */
    private Scanner input;

    public boolean askChoice(String menu, String first, String second) {
        // Receives a menu and its two choices. Asks until the answer abbreviates one of them.
        // Returns true for the first and false for the second.
        return false;
    }

    public String askName(String question, String taken) {
        // Receives a question and the other player's name. Asks until the answer is neither empty
        // nor that name. Returns the answer.
        return null;
    }

    public int askNumber(String question, int min, int max) {
        // Receives a question and two limits. Asks until the answer is a whole number from min to
        // max. Returns the number.
        return 0;
    }

    private String ask(String prompt) {
        // Receives a prompt. Prints it and reads a line, or ends the program if none is left.
        // Returns the line without the spaces around it.
        return null;
    }

    private static boolean abbreviates(String answer, String choice) {
        // Receives an answer and a choice. Returns whether the answer is one or more of the
        // choice's first letters, in any case.
        return false;
    }
}
