package dev.mien.deep.bundled;

import static org.bytedeco.opencv.global.opencv_core.setNumThreads;

import dev.mien.deep.bundled.face.FaceData;
import dev.mien.deep.bundled.face.FaceDataLoader;
import dev.mien.deep.bundled.face.FaceTrainer;
import dev.mien.deep.bundled.face.ThresholdFitter;
import dev.mien.impl.inference.opencv.OpenCvRuntime;
import dev.mien.impl.model.FaceNetwork;
import dev.mien.impl.model.Model;
import dev.mien.impl.model.io.ModelFile;
import dev.mien.training.data.DataSet;
import dev.mien.training.internal.TrainingOptions;
import dev.mien.training.internal.TrainingRun;
import dev.mien.training.internal.read.Fer2013Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The entry point of {@code mien rebuild-model}. */
@Command(
    name = "mien rebuild-model",
    description =
        "Labels the faces with the teachers, trains the face network, and fits the SVMs of all"
            + " five wrappers. Run it again to resume.",
    mixinStandardHelpOptions = true,
    showDefaultValues = true)
public final class Main implements Callable<Void> {
  private static final Path BUNDLED_MODEL_FILE =
      Path.of("emotion-models/src/main/resources/dev/mien/models/default.mien");

  @Spec private CommandSpec spec = CommandSpec.create();

  @Parameters(
      paramLabel = "FER2013",
      arity = "0..1",
      description =
          "The directory of FER2013 and its votes, with fairface, occluders and teacher beside it.")
  private Path fer2013Directory = Path.of("../shared/data/fer2013");

  @Option(names = "--out", paramLabel = "FILE", description = "The model file to write.")
  private Path outputFile = BUNDLED_MODEL_FILE;

  @Option(
      names = "--overwrite",
      description = "Replaces an existing --out file other than the bundled model.")
  private boolean overwrite;

  @Option(
      names = "--checkpoints",
      paramLabel = "DIRECTORY",
      description = "The directory where the teacher's labels and each epoch's network are saved.")
  private Path checkpointDirectory = Path.of("target/checkpoints");

  @Option(names = "--epochs", description = "The number of passes over the labeled faces.")
  private int epochs = 52;

  @Option(
      names = "--synthetic",
      paramLabel = "COUNT",
      description = "The number of synthetic faces to distill on.")
  private int syntheticCount = 100_000;

  @Option(
      names = "--refit",
      paramLabel = "MODEL",
      description = "Keeps this model's face network, and fits only the classifiers.")
  private @Nullable Path refitModelFile;

  @Option(names = "--seed", description = "The random seed.")
  private long seed = 1;

  /** Runs the command. */
  public static void main(String[] args) {

    System.setProperty("org.slf4j.simpleLogger.log.smile", "error");
    System.setProperty("org.slf4j.simpleLogger.log.ai.djl", "error");
    System.exit(new CommandLine(new Main()).execute(args));
  }

  @Override
  public Void call() throws IOException {
    if (Files.exists(outputFile) && !outputFile.equals(BUNDLED_MODEL_FILE) && !overwrite) {
      throw new ParameterException(
          spec.commandLine(), "--out " + outputFile + " exists; add --overwrite to replace it");
    }
    Logger log = LoggerFactory.getLogger(Main.class);
    // Training is parallel across faces, so OpenCV needs no threads of its own.
    OpenCvRuntime.load();
    setNumThreads(1);
    DataSet fer2013 = Fer2013Layout.read(fer2013Directory);
    Path dataDirectory = fer2013Directory.toAbsolutePath().resolve("..").normalize();
    Optional<Model> existingModel = Optional.ofNullable(refitModelFile).map(ModelFile::read);
    FaceData faces =
        new FaceDataLoader(dataDirectory, checkpointDirectory)
            .load(fer2013, existingModel.isPresent() ? 0 : syntheticCount, seed);
    FaceNetwork network =
        existingModel.isPresent()
            ? getFaceNetwork(existingModel.get())
            : ThresholdFitter.fit(
                new FaceTrainer(epochs, seed, checkpointDirectory).train(faces), faces);
    Map<String, String> networkProvenance =
        existingModel.map(Main::getNetworkProvenance).orElseGet(() -> describeNetwork(faces));
    log.info("Fitting the classifiers");
    var options =
        TrainingOptions.builder()
            .faceNetwork(network)
            .estimator(new BundledEstimator(faces, networkProvenance))
            .fromScratch(true)
            .evaluatesBundledModel(false)
            .seed(seed)
            .build();
    Model model = new TrainingRun(options, fer2013).run().model();
    ModelFile.write(model, outputFile);
    log.info("Wrote {}: {}", outputFile, model.provenance());
    return null;
  }

  private FaceNetwork getFaceNetwork(Model model) {
    return model
        .features()
        .recipe()
        .face()
        .orElseThrow(() ->
            new ParameterException(
                spec.commandLine(), "--refit " + refitModelFile + " has no face network"));
  }

  private static Map<String, String> getNetworkProvenance(Model model) {
    Map<String, String> entries = new HashMap<>(model.provenance());
    entries.keySet().removeIf(key -> !key.startsWith("network"));
    return entries;
  }

  private Map<String, String> describeNetwork(FaceData faces) {
    return Map.of(
        "network",
        "the face network, %d epochs on %d faces of FER2013, %d of FairFace (CC BY 4.0) and %d morphs of them, seed %d"
            .formatted(
                epochs,
                faces.labeled().size(),
                faces.unlabeled().size(),
                faces.synthetic().size(),
                seed),
        "network.teacher",
        "landmarks, pose and actions are model-labeled by MediaPipe's Face Landmarker (Apache-2.0), and expressions also by face-api's expression network (MIT)",
        "network.occluders",
        "masks of MaskTheFace (MIT) and hands of the Sign Language Digits Dataset (Apache-2.0)",
        "network.limits",
        "of unseen faces, %s are taken for none and %s for covered"
            .formatted(ThresholdFitter.FALSE_REJECTION_RATE, ThresholdFitter.FALSE_OCCLUSION_RATE));
  }
}
