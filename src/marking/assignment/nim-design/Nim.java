/** Say here what the class is for. Make a file like this one for each of your classes. */
public class Nim {
    // A property of a lift might look like this:
    //
    //     /** The floor that it is on: 0 to 12. */
    //     private int floor;
    //
    // And a method like this:
    //
    //     /** Receives a floor, and moves the lift there. Returns how many floors it passed. */
    //     public int moveTo(int target) { }
}
