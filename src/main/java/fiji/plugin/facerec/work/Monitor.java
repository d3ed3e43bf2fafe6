package fiji.plugin.facerec.work;

/** Watches a job, and may stop it. Called from any of the job's threads. */
public interface Monitor {
  /** Shows nothing and never stops the job. */
  Monitor NONE = new Monitor() {};

  /** Reports that the share {@code done}, from 0 to 1, of the named step is finished. */
  default void progress(String step, double done) {}

  default boolean cancelled() {
    return false;
  }
}
