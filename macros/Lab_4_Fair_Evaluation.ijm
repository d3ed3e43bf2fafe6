// Lab 4: one method and one stack give many accuracies. Which of them may be reported?
//
// The argument is a folder of faces, or anything else that Import Faces reads.
// Without one, the macro uses the synthetic sample.

source = getArgument();
if (source == "")
    run("Open Sample Faces", "sample=faces");
else
    run("Import Faces", "source=&source");
faces = getTitle();

print("Protocol\tTested\tAccuracy\t95% interval");
measure("split=first train=5");
measure("split=last train=5");
for (seed = 1; seed <= 3; seed++)
    measure("split=random train=5 repeats=1 seed=" + seed);
measure("split=random train=5 repeats=30");
measure("split=leave-one-out");

// A leak: every test image also trains.
selectImage(faces);
run("Duplicate...", "title=copy duplicate");
measure("test=copy");
close("copy");

print("Method\tAccuracy\t95% interval\tP against the best");
first = nResults;
selectImage(faces);
run("Compare Methods", "methods=Pixels,Eigenfaces,2DPCA,2D-LDA,Fisherfaces split=folds");
for (row = first; row < nResults; row++) {
    p = d2s(getResult("P", row), 3);
    if (p == "NaN")
        p = "the best";
    else if (getResult("P", row) < 0.001)
        p = "below 0.001";
    print(getResultString("Method", row) + "\t" + accuracy(row) + "\t" + p);
}

function measure(protocol) {
    selectImage(faces);
    run("2DPCA", "components=8 images=false curve=false " + protocol);
    print(protocol + "\t" + getResult("Tested", nResults - 1) + "\t" + accuracy(nResults - 1));
}

function accuracy(row) {
    return "" + d2s(getResult("Accuracy", row), 1)
        + "\t" + d2s(getResult("Low", row), 1) + " to " + d2s(getResult("High", row), 1);
}
