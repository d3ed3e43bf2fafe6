package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.InputException;
import ij.ImagePlus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values in a dialog's fields, and the jobs that are made from them. For the event thread. */
final class Form {
  private final Supplier<Job> jobs;
  private final List<FieldRow> rows = new ArrayList<>();

  /** Options that have no field, with the values of the run that is being repeated. */
  private final Map<String, String> carried = new HashMap<>();

  private final Map<FieldRow, String> refusals = new LinkedHashMap<>();

  /** Starts from an {@code earlier} run, or else from what was entered last. */
  Form(
      Supplier<Job> jobs,
      @Nullable ImagePlus input,
      @Nullable RunValues earlier,
      Runnable changed) {
    this.jobs = jobs;
    Job job = jobs.get();
    for (Option option : job.options().all()) {
      String text = earlier == null ? Remembered.text(job, option) : earlier.text(option);
      if (option.has(Style.NO_DIALOG)) {
        if (option.persists() && !option.has(Style.OUTPUT)) {
          carried.put(option.key(), text);
        }
        continue;
      }
      if (option.has(Style.RARE) && text.equals(option.defaultText())) {
        continue;
      }
      Field field = Field.of(option, changed);
      if (field instanceof ImageField) {
        Optional<ImagePlus> image =
            earlier == null ? Optional.empty() : earlier.image(option, DataSets.open());
        if (!image.isPresent() && Options.isInput(option)) {
          image = Optional.ofNullable(input);
        }
        image.ifPresent(((ImageField) field)::select);
      } else {
        field.setText(text);
      }
      rows.add(new FieldRow(field, job.options()));
    }
  }

  List<FieldRow> rows() {
    return rows;
  }

  /** The fields whose values the last {@link #job} could not take, and why. */
  Map<FieldRow, String> refusals() {
    return refusals;
  }

  /** A new job with the fields' values. Greys those that do not apply, and leaves them out. */
  Job job() {
    Job job = jobs.get();
    Options options = job.options();
    carried.forEach((key, text) -> options.set(options.get(key), text));
    options
        .find("show")
        .filter(show -> show.choices().contains("summary"))
        .ifPresent(show -> options.set(show, "summary"));
    refusals.clear();
    for (FieldRow row : rows) {
      try {
        row.field.copyTo(job);
      } catch (InputException e) {
        refusals.put(row, String.valueOf(e.getMessage()));
      }
    }
    // One by one, so that of two options that exclude each other, one stays to be changed.
    for (FieldRow row : rows) {
      Option option = options.get(row.field.option.key());
      if (!options.applies(option) && !options.isDefault(option)) {
        options.set(option, option.defaultText());
      }
    }
    for (FieldRow row : rows) {
      boolean applies = options.applies(row.field.option);
      if (!applies) {
        refusals.remove(row);
      }
      row.update(applies, refusals.containsKey(row));
    }
    return job;
  }

  /** The first field that says what to work on and is still empty. */
  Optional<FieldRow> missing() {
    return rows.stream()
        .filter(row -> row.field.isSource() && row.field.option.required())
        .filter(row -> row.label.isEnabled() && row.field.text().trim().isEmpty())
        .findFirst();
  }

  void reset() {
    rows.stream().map(row -> row.field).filter(field -> !field.isSource()).forEach(Field::reset);
  }

  void remember(Job job) {
    rows.forEach(row -> Remembered.entered(job, row.field.option, row.field.text()));
  }
}
