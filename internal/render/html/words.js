
// The words in which two values differ.

const wordsOf = (text) => text.match(/[\p{L}\p{N}]+|[^]/gu);

// sharedWords tells for each word of a whether the longest run common to a and b has it.
function sharedWords(a, b) {
  const shared = a.map(() => true);
  let [start, endA, endB] = [0, a.length, b.length];
  while (start < endA && start < endB && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) [endA, endB] = [endA - 1, endB - 1];
  shared.fill(false, start, endA);
  const [rows, columns] = [endA - start, endB - start];
  if (rows * columns > 40000) return shared; // too slow to refine
  const longest = Array.from({ length: rows + 1 }, () => new Uint16Array(columns + 1));
  const same = (i, j) => a[start + i] === b[start + j];
  for (let i = rows - 1; i >= 0; i--) {
    for (let j = columns - 1; j >= 0; j--) longest[i][j] = same(i, j) ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);
  }
  for (let i = 0, j = 0; i < rows && j < columns;) {
    if (same(i, j)) [shared[start + i], i, j] = [true, i + 1, j + 1];
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  }
  return shared;
}

// marked highlights the words in which a text differs from the other side.
function marked(text, other) {
  const words = wordsOf(text);
  const shared = sharedWords(words, wordsOf(other));
  const runs = [];
  words.forEach((word, i) => {
    // One mark of punctuation between two edits would only break them up.
    const edited = !shared[i] || (word.length === 1 && shared[i - 1] === false && shared[i + 1] === false);
    if (runs.at(-1)?.edited === edited) runs.at(-1).text += word;
    else runs.push({ edited, text: word });
  });
  if (!runs.some((run) => !run.edited && run.text !== '"')) return text;
  return runs.map((run) => (run.edited ? element("mark", {}, run.text) : run.text));
}
