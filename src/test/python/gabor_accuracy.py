#!/usr/bin/env python3
"""Gabor-LDA's error rate beside OpenCV's and scikit-learn's, on the same images.

    gabor_accuracy.py FOLDER STACK.tif TRAIN [CHANGE ...]

STACK.tif is an 8-bit stack with labels, as Import Faces makes it. It is shuffled five times within
each subject, and the first TRAIN images of each train. A CHANGE (none, shift, scale, turn, margin,
patch or band) disturbs the probes; all-CHANGE disturbs the training images too.

Prints the peers' mean errors in percent, and writes the stacks to FOLDER with a macro,
gabor-lda.ijm, that prints Gabor-LDA's. Needs NumPy, tifffile, scikit-learn and OpenCV with its
contributed modules.
"""
import sys
from pathlib import Path

import cv2
import numpy as np
import tifffile
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.svm import SVC

SHUFFLES = 5


def moved(image, rng, shift=0.0, scale=0.0, turn=0.0, border=cv2.BORDER_REFLECT):
    height, width = image.shape
    across, down, growth, angle = rng.uniform(-1, 1, 4)
    centre = (width - 1) / 2, (height - 1) / 2
    matrix = cv2.getRotationMatrix2D(centre, turn * angle, 1 + scale * growth)
    matrix[:, 2] += shift * width * across, shift * height * down
    return cv2.warpAffine(image, matrix, (width, height), borderMode=border)


def covered(image, rng, tall, wide, grey):
    height, width = round(tall * image.shape[0]), round(wide * image.shape[1])
    top, left = rng.integers(image.shape[0] - height + 1), rng.integers(image.shape[1] - width + 1)
    result = image.copy()
    result[top : top + height, left : left + width] = grey
    return result


CHANGES = {
    "none": lambda image, rng: image,
    "shift": lambda image, rng: moved(image, rng, shift=0.1),
    "scale": lambda image, rng: moved(image, rng, scale=0.2),
    "turn": lambda image, rng: moved(image, rng, turn=20),
    "margin": lambda image, rng: moved(image, rng, 0.1, 0.1, 10, cv2.BORDER_CONSTANT),
    "patch": lambda image, rng: covered(image, rng, 0.45, 0.45, rng.integers(256)),
    "band": lambda image, rng: covered(image, rng, 0.25, 1, 0),
}


def answers(known, subjects, probes):
    """Yields each peer's name and the subjects that it gives the probes."""
    for name in ("EigenFace", "FisherFace", "LBPHFace"):
        model = getattr(cv2.face, name + "Recognizer_create")()
        model.train(list(known), subjects)
        yield name, [model.predict(probe)[0] for probe in probes]
    known, probes = (images.reshape(len(images), -1) / 255 for images in (known, probes))
    peers = [("PCA+SVM", PCA(min(150, len(known) // 2), whiten=True, random_state=0), SVC(kernel="linear", C=10))]
    if len(known) > len(set(subjects)):
        peers.append(("PCA+LDA", PCA(len(known) - 1), LinearDiscriminantAnalysis("eigen", 0.1)))
    for name, pca, classifier in peers:
        yield name, classifier.fit(pca.fit(known).transform(known), subjects).predict(pca.transform(probes))


def by_subject(path):
    with tifffile.TiffFile(path) as file:
        images = file.asarray()
        names = np.array([label.rsplit("/", 1)[0] for label in file.imagej_metadata["Labels"]])
    return [images[names == name] for name in dict.fromkeys(names)]


def measure(folder, title, groups, train, change):
    """Prints the peers' errors, and returns the macro lines that print Gabor-LDA's."""
    size = min(map(len, groups))
    disturb = CHANGES[change.removeprefix("all-")]
    errors, macro = {}, "errors = 0;\n"
    for seed in range(SHUFFLES):
        rng = np.random.default_rng(seed)
        stack = np.array([rng.permutation(group)[:size] for group in groups])
        for images in stack:
            for i in range(0 if change.startswith("all-") else train, size):
                images[i] = disturb(images[i], rng)
        shape = (-1, *stack.shape[2:])
        subjects = np.arange(len(groups), dtype=np.int32)
        known, probes = stack[:, :train].reshape(shape), stack[:, train:].reshape(shape)
        for name, given in answers(known, subjects.repeat(train), probes):
            errors.setdefault(name, []).append(100 * np.mean(given != subjects.repeat(size - train)))
        path = folder / f"{title}-{seed}.tif"
        tifffile.imwrite(path, stack.reshape(shape), imagej=True)
        macro += (
            f'open("{path.as_posix()}");\n'
            f'run("Gabor-LDA", "per_class={size} train={train} images=false curve=false");\n'
            'errors += 100 - getResult("Accuracy", nResults - 1);\nclose();\n'
        )
    print(title, *(f"{name} {np.mean(rates):.2f}" for name, rates in errors.items()), sep="  ", flush=True)
    return macro + f'print("{title}  Gabor-LDA " + d2s(errors / {SHUFFLES}, 2));\n'


def main(folder, stack, train, *changes):
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    groups = by_subject(stack)
    lines = [
        measure(folder, f"{Path(stack).stem}-{train}-{change}", groups, int(train), change)
        for change in changes or ["none"]
    ]
    (folder / "gabor-lda.ijm").write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
