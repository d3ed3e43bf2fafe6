// The main job, and the file formats that need a bundled library. The argument is a folder with the tests' inputs/.
inputs = getArgument() + "/inputs";
out = getArgument() + "/out";
run("Import Faces", "source=[" + inputs + "/pixels/lzw.TIF]");
run("Import Faces", "source=[" + inputs + "/sets/cube-labels.mat]");
run("Import Faces", "source=[" + inputs + "/sets/numbered]");
run("Label Faces", "csv=[" + inputs + "/labels/excel.csv]");

run("Open Sample Faces", "sample=faces");
run("2DPCA", "split=first train=5 components=8 details output=[" + out + "]");
first = getResult("Correct", nResults - 1);

saveAs("Tiff", out + "/faces.tif");
close("*");
run("Import Faces", "source=[" + out + "/faces.tif]");
run("Compare Methods", "methods=2D-LDA train=5 report=[" + out + "/report.html]");
second = getResult("Correct", nResults - 1);

run("Fisherfaces", "split=none images=false curve=false model=[" + out + "/faces.model]");
before = nResults;
run("Recognize Faces", "images=false model=[" + out + "/faces.model]");
known = 0;
for (row = before; row < nResults; row++)
    if (getResultString("Decision", row) == "known")
        known++;
print("The job gave " + first + ", " + second + " and " + known + ".");
