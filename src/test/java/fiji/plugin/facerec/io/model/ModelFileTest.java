package fiji.plugin.facerec.io.model;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.Scenes;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.io.AtomicFile;
import fiji.plugin.facerec.recognize.EnrolledNames;
import fiji.plugin.facerec.recognize.Model;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Monitor;
import fiji.plugin.facerec.work.Work;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

public class ModelFileTest {
  private static final int HEADER = 28;
  private static final Work WORK = Work.onOneThread();
  private static final FaceSet FACES = Fixtures.faces();
  private static final Model MODEL = Fixtures.model(Recipe.of(new TwoDPca()), FACES);

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path path() {
    return folder.getRoot().toPath().resolve("class.model");
  }

  private static byte[] bytes(Model model) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ModelFile.content(model).writeTo(out);
    return out.toByteArray();
  }

  private Model open(byte[] bytes) {
    try {
      return ModelFile.open(Files.write(path(), bytes), WORK);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void assertRefused(String words, byte[] bytes) {
    String message =
        String.valueOf(assertThrows(InputException.class, () -> open(bytes)).getMessage());
    assertTrue(message, message.contains(words) && message.contains("class.model"));
  }

  @Test
  public void everyMethodComesBackExactly() throws IOException {
    for (Recipe recipe : Fixtures.recipes().values()) {
      Model model = Fixtures.model(recipe, FACES);
      Model opened = open(bytes(model));
      assertEquals(
          Fixtures.answers(model, FACES.images()), Fixtures.answers(opened, FACES.images()));
      assertEquals(recipe, opened.projector().recipe());
      assertArrayEquals(bytes(model), bytes(opened));
      FaceSet more = Scenes.where(FACES, i -> i >= 80);
      assertArrayEquals(bytes(model.enroll(more, WORK)), bytes(opened.enroll(more, WORK)));
    }
  }

  @Test
  public void theNamesAloneAreThoseOfTheWholeModelInEveryVersion() throws IOException {
    Model enrolled = MODEL.enroll(Scenes.where(FACES, i -> i >= 80), WORK);
    List<Path> files = new ArrayList<>();
    files.add(Files.write(path(), bytes(enrolled)));
    try (Stream<Path> stored = Files.walk(Fixtures.FOLDER.getParent())) {
      stored.filter(file -> file.toString().endsWith(".model")).forEach(files::add);
    }
    assertTrue(files.size() > 25);
    for (Path file : files) {
      EnrolledNames whole = ModelFile.open(file, WORK).enrolledFaces().names();
      EnrolledNames alone = ModelFile.names(file);
      assertEquals(whole.subjects(), alone.subjects());
      assertEquals(whole.trainedAmong(whole.subjects()), alone.trainedAmong(whole.subjects()));
    }
  }

  @Test
  public void theNamesOfADamagedFileAreReadOrRefused() throws IOException {
    byte[] whole = bytes(MODEL);
    int refused = 0;
    for (int at = HEADER; at < whole.length - 4; at++) {
      // Small whole numbers are the sizes and counts.
      if (whole[at] == 0 && whole[at + 1] == 0 && whole[at + 3] != 0 && at % 3 == 0) {
        byte[] altered = ByteBuffer.wrap(whole.clone()).putInt(at, 1000).array();
        try {
          assertFalse(ModelFile.names(Files.write(path(), altered)).subjects().isEmpty());
        } catch (InputException e) {
          assertTrue(e.getMessage(), String.valueOf(e.getMessage()).contains("class.model"));
          refused++;
        }
      }
    }
    assertTrue(refused > 10);
  }

  @Test
  public void anyAlteredByteIsNoticedEvenInAModelThatWasJustOpened() throws IOException {
    byte[] whole = bytes(MODEL);
    for (int at = 0;
        at < whole.length;
        at += at < HEADER || at > whole.length - 600 ? 1 + at % 3 : 499) {
      open(whole);
      byte[] altered = whole.clone();
      altered[at] ^= 1;
      assertRefused(at < 12 ? "not a face model" : at < 16 ? "newer release" : "damaged", altered);
    }
  }

  @Test
  public void aCutLongerNewerOrUnrelatedFileIsNamedAsSuch() throws IOException {
    byte[] whole = bytes(MODEL);
    for (int length : new int[] {1, 12, HEADER - 1, HEADER, 1000, whole.length - 1}) {
      assertRefused("cut short", Arrays.copyOf(whole, length));
    }
    assertRefused("is empty", new byte[0]);
    assertRefused("too long", Arrays.copyOf(whole, whole.length + 1));
    assertRefused("format version 3", ByteBuffer.wrap(whole.clone()).putInt(12, 3).array());
    assertRefused("not a face model", Files.readAllBytes(Paths.get("sample-stacks", "faces.tif")));
    assertThrows(InputException.class, () -> ModelFile.open(folder.getRoot().toPath(), WORK));
  }

  @Test
  public void nonsenseUnderARightChecksumIsRefusedOrStillAModel() throws IOException {
    for (String name :
        Arrays.asList(
            "v1/2dpca",
            "v1/weighted-modular-2dpca",
            "v1/fisherfaces",
            "v2/weighted-modular-2dpca",
            "v2/kernel-pca",
            "v2/glram")) {
      byte[] whole = Files.readAllBytes(Fixtures.FOLDER.resolve(name + ".model"));
      // Small whole numbers are the sizes, counts and indices.
      int[] sizes =
          IntStream.range(HEADER, whole.length - 8)
              .filter(at -> whole[at] == 0 && whole[at + 1] == 0 && whole[at + 3] != 0)
              .toArray();
      qt().withFixedSeed(1)
          .withExamples(150)
          .forAll(integers().between(0, sizes.length - 1), integers().between(0, 5))
          .checkAssert(
              (which, change) -> {
                ByteBuffer altered = ByteBuffer.wrap(whole.clone());
                int old = altered.getInt(sizes[which]);
                altered.putInt(
                    sizes[which],
                    new int[] {0, -1, old - 1, old + 1, 1 << 20, Integer.MAX_VALUE}[change]);
                CRC32 crc = new CRC32();
                crc.update(altered.array(), HEADER, whole.length - HEADER - 4);
                try {
                  assertNotNull(
                      open(altered.putInt(whole.length - 4, (int) crc.getValue()).array())
                          .recognize(FACES.images().get(0)));
                } catch (InputException e) {
                  assertFalse(String.valueOf(e.getMessage()).contains("checksum"));
                }
              });
    }
  }

  @Test
  public void aVersionOneModelIsSavedAgainWithTheSameAnswers() throws IOException {
    for (File file :
        Fixtures.FOLDER.resolve("v1").toFile().listFiles((in, name) -> name.endsWith(".model"))) {
      Model old = ModelFile.open(file.toPath(), WORK);
      assertEquals(
          Fixtures.answers(old, FACES.images()),
          Fixtures.answers(open(bytes(old)), FACES.images()));
    }
  }

  @Test
  public void aVersionOneModelMovesItsStoredLimitsWithTheShareAndTheGallery() throws IOException {
    Model old = ModelFile.open(Fixtures.FOLDER.resolve("v1/2dpca.model"), WORK);
    double stored = old.calibration().limit();
    assertSame(old, old.withFalseAccept(0.2));
    Model strict = open(bytes(old.withFalseAccept(0.1)));
    assertTrue(strict.calibration().limit() < stored);
    assertEquals(stored, strict.withFalseAccept(0.2).calibration().limit(), 1e-9 * stored);

    // Twice the images give a stranger twice the chances, which is as if the share were halved.
    FaceSet more = Scenes.where(FACES, i -> i >= 70 && i % 10 < 7);
    Model larger = open(bytes(old.enroll(more, WORK)));
    assertEquals(strict.calibration().limit(), larger.calibration().limit(), 1e-9 * stored);
    assertEquals("s8", larger.recognize(more.images().get(0)).subject());
    Model back = larger.remove(more.labels().subjectNames(), WORK);
    assertEquals(stored, back.calibration().limit(), 1e-9 * stored);
    assertFalse(old.remove(Collections.singleton("s2"), WORK).calibration().cohort().versionOne());
  }

  @Test
  public void aRemovedSubjectLeavesNoNameOrPicture() throws IOException {
    String name = new String("Zoë 李".getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    String picture =
        new String(MODEL.enrolledFaces().pictures().bytes(0), StandardCharsets.ISO_8859_1);
    String before = new String(bytes(MODEL), StandardCharsets.ISO_8859_1);
    String after =
        new String(
            bytes(MODEL.remove(Collections.singleton("Zoë 李"), WORK)), StandardCharsets.ISO_8859_1);
    assertTrue(before.contains(name) && before.contains(picture));
    assertFalse(after.contains(name) || after.contains(picture));
  }

  @Test
  public void anUnchangedFileIsNotReadAgainAndAChangedOneIs() throws IOException {
    ModelFile.save(MODEL, path(), WORK);
    FileTime old = FileTime.fromMillis(1_000_000_000_000L);
    Model first = ModelFile.open(Files.setLastModifiedTime(path(), old), WORK);
    assertSame(first, ModelFile.open(path(), WORK));
    ModelFile.save(MODEL.remove(Collections.singleton("s2"), WORK), path(), WORK);
    assertEquals(
        6,
        ModelFile.open(Files.setLastModifiedTime(path(), old), WORK)
            .enrolledFaces()
            .subjectCount());
  }

  @Test
  public void aFullDiskOrEscLeavesThePreviousFile() throws IOException {
    ModelFile.save(MODEL, path(), WORK);
    Model other = MODEL.remove(Collections.singleton("s2"), WORK);
    AtomicFile.Content fillsTheDisk =
        out -> {
          out.write(bytes(other), 0, 50_000);
          throw new IOException("No space left on device");
        };
    assertThrows(InputException.class, () -> AtomicFile.write(path(), fillsTheDisk, WORK));
    Work stopped =
        new Work(
            1,
            new Monitor() {
              @Override
              public boolean cancelled() {
                return true;
              }
            });
    assertThrows(CancellationException.class, () -> ModelFile.save(other, path(), stopped));
    try (ModelLock held = ModelLock.on(path(), WORK)) {
      assertNotNull(held);
      assertThrows(CancellationException.class, () -> ModelLock.on(path(), stopped));
    }
    assertArrayEquals(bytes(MODEL), Files.readAllBytes(path()));
    assertArrayEquals(new String[] {"class.model"}, folder.getRoot().list());
  }

  @Test
  public void aPrivateModelStaysPrivate() throws IOException {
    ModelFile.save(MODEL, path(), WORK);
    if (path().getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(path(), PosixFilePermissions.fromString("rw-------"));
      ModelFile.save(MODEL, path(), WORK);
      assertEquals(
          "rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(path())));
    }
  }

  @Test
  public void threadsThatEnrolAtOnceLoseNobody() {
    ModelFile.save(MODEL, path(), WORK);
    new Work(6, Monitor.NONE)
        .forEach(
            12,
            i -> {
              try (ModelLock held = ModelLock.on(path(), WORK)) {
                assertNotNull(held);
                FaceSet one =
                    FACES
                        .select(new int[] {70 + i})
                        .withSubjects(Collections.singletonList("new " + i));
                ModelFile.save(
                    ModelFile.open(path(), WORK).enroll(one, Work.onOneThread()), path(), WORK);
              }
            });
    assertEquals(7 + 12, ModelFile.open(path(), WORK).enrolledFaces().subjectCount());
  }
}
