package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.imagej.OutputWindows;
import ij.ImagePlus;
import ij.gui.Plot;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The open images that a dialog offers: all but plots and the pictures that runs have made. */
final class DataSets {

  // ImageJ counts its IDs down from -1, so a newer image has a lower one.
  private static int lastUsedId;
  private static int newestIdThen;

  private DataSets() {}

  static List<ImagePlus> open() {
    return OutputWindows.openImages().stream()
        .filter(DataSets::isDataSet)
        .collect(Collectors.toList());
  }

  static synchronized void noteUsed(ImagePlus image) {
    lastUsedId = image.getID();
    newestIdThen = newest().map(ImagePlus::getID).orElse(0);
  }

  /** The active image if it is a data set, or else the one that was last opened or worked on. */
  static synchronized @Nullable ImagePlus toOffer(@Nullable ImagePlus active) {
    if (active != null && isDataSet(active)) {
      return active;
    }
    Optional<ImagePlus> newest = newest();
    if (newest.isPresent() && newest.get().getID() < newestIdThen) {
      return newest.get();
    }
    return open().stream()
        .filter(image -> image.getID() == lastUsedId)
        .findFirst()
        .orElse(newest.orElse(null));
  }

  private static Optional<ImagePlus> newest() {
    return open().stream().min(Comparator.comparingInt(ImagePlus::getID));
  }

  private static boolean isDataSet(ImagePlus image) {
    return !OutputWindows.isOutput(image) && image.getProperty(Plot.PROPERTY_KEY) == null;
  }
}
