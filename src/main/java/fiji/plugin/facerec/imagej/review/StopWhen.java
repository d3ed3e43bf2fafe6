package fiji.plugin.facerec.imagej.review;

import fiji.plugin.facerec.work.Monitor;
import java.util.function.BooleanSupplier;

/** Stops work in the background once nobody waits for it. It shows no progress. */
final class StopWhen implements Monitor {
  private final BooleanSupplier unwanted;

  StopWhen(BooleanSupplier unwanted) {
    this.unwanted = unwanted;
  }

  @Override
  public boolean cancelled() {
    return unwanted.getAsBoolean();
  }
}
