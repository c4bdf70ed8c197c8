/** The program starts here. Put each of your other classes in a file of its own. */
public class Nim {
    public static void main(String[] args) {
        System.out.println("Welcome to the game of Nim!");
    }
}
