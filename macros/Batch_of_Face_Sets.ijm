// Compares all methods on every face set in a folder, and writes one CSV file there.
// A set that cannot be read or scored gets a row with the reason, and the batch goes on.
//
// The argument is a folder of sets: sub-folders, and .zip, .mat and .tif files.
// Without one, the macro uses the two synthetic samples, and writes to the temporary folder.

options = "split=random train=0.5 repeats=10 seed=1";
numbers = newArray("Coefficients", "Tested", "Correct", "Accuracy", "Low", "High", "SD", "P", "Fit ms", "Match ms");

folder = getArgument();
samples = lengthOf(folder) == 0;
if (samples) {
    folder = getDirectory("temp");
    sets = newArray("faces", "harsh-light");
} else if (File.isDirectory(folder)) {
    sets = Array.sort(getFileList(folder));
} else {
    exit("There is no folder " + folder);
}
if (!endsWith(folder, "/") && !endsWith(folder, File.separator))
    folder = folder + File.separator;

// No earlier batch's file is replaced.
csv = folder + "face-results.csv";
for (n = 2; File.exists(csv); n++)
    csv = folder + "face-results-" + n + ".csv";
File.append("Set,Method,Options," + String.join(numbers, ",") + ",Error", csv);

setBatchMode(true);
for (s = 0; s < sets.length; s++) {
    first = nResults;
    source = folder + sets[s];
    if (samples)
        run("Open Sample Faces", "sample=" + sets[s]);
    else if (matches(sets[s], "(?i).*(/|\\.zip|\\.mat|\\.tiff?)"))
        run("Import Faces", "source=&source on_error=continue");
    else
        continue;

    // With on_error=continue, a command that fails appends a row.
    if (nResults == first) {
        faces = getTitle();
        run("Compare Methods", options + " on_error=continue");
        closeIfOpen(faces + " Compare Methods accuracy");
        closeIfOpen(faces);
    }
    for (row = first; row < nResults; row++)
        File.append(line(replace(sets[s], "/$", ""), row), csv);
}
print("Wrote " + csv);

function line(set, row) {
    cells = "" + text(set) + "," + text(getResultString("Method", row)) + "," + text(getResultString("Options", row));
    for (i = 0; i < numbers.length; i++)
        cells = cells + "," + replace(d2s(getResult(numbers[i], row), 9), "\\.?0+$", "");
    return cells + "," + text(getResultString("Error", row));
}

// A quoted cell. The apostrophe keeps a spreadsheet from running a name such as =1+1.
function text(cell) {
    if (matches(cell, "(?s)\\s*[=+@-].*"))
        cell = "'" + cell;
    return "\"" + replace(cell, "\"", "\"\"") + "\"";
}

function closeIfOpen(title) {
    if (isOpen(title)) {
        selectImage(title);
        close();
    }
}
