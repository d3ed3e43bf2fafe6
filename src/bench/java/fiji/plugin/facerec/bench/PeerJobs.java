package fiji.plugin.facerec.bench;

import fiji.plugin.facerec.Host;
import ij.ImagePlus;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The nine jobs, each timed straight after the peers. */
final class PeerJobs {
  private static final String FIVE = "split=first train=5 ";
  private static final String NINE = "split=first train=9 components=8";
  private static final String[][] JOBS = {
    {"2dpca", "orl", "2DPCA", FIVE + "components=8"},
    {"2ddpca", "orl", "2DDPCA", FIVE + "components=8 components2=8"},
    {"2dlda", "orl", "2D-LDA", FIVE + "components=8"},
    {"eigenfaces", "orl", "Eigenfaces", FIVE + "components=50"},
    {"fisherfaces", "orl", "Fisherfaces", FIVE + "components=39"},
    {"2dpca-repeats", "orl", "2DPCA", "split=random train=5 repeats=100 components=8"},
    {"2dpca-leave-one-out", "orl", "2DPCA", "split=leave-one-out components=8"},
    {"2dpca-large", "large", "2DPCA", NINE},
    {"2dlda-large", "large", "2D-LDA", NINE},
  };

  private PeerJobs() {}

  static void run() throws IOException, InterruptedException {
    Timing.header("Job", "Seconds", "Correct", "Fastest peer, s", "Times faster");
    Map<String, ImagePlus> stacks = new HashMap<>();
    for (String[] job : JOBS) {
      double peer = peerSeconds(job[0]);
      double ours = Timing.command(4, stacks.computeIfAbsent(job[1], Inputs::open), job[2], job[3]);
      Timing.row(
          job[0],
          ours,
          (int) Timing.last("Correct") + "/" + (int) Timing.last("Tested"),
          peer,
          peer / ours);
    }
  }

  /** The command -Dpeers gets a job's name, and prints CSV lines of job, peer and seconds. */
  private static double peerSeconds(String job) throws IOException, InterruptedException {
    String command = System.getProperty("peers", "");
    if (command.isEmpty()) {
      return Double.NaN;
    }
    String output =
        Host.run(new ProcessBuilder((command + " " + job).split(" +")).redirectErrorStream(true))
            .output;
    return Arrays.stream(output.split("\n"))
        .filter(line -> line.startsWith(job + ","))
        .mapToDouble(line -> Double.parseDouble(line.split(",")[2]))
        .min()
        .orElseThrow(() -> new IllegalStateException("The peers printed no time: " + output));
  }
}
