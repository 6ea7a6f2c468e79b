package intercept

import (
	"archive/zip"
	"bytes"
	"os"
)

// planMark is the archive comment of a saved plan whose apply needs its decisions. Engines
// ignore it. By it, trueplan can refuse such a plan that has lost the file beside it.
const planMark = "trueplan: apply this only through trueplan, with its .trueplan file"

// markPlan gives a saved plan the mark. An encrypted plan is no archive, and stays as it is.
func markPlan(path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	archive, isArchive := openArchive(content)
	if !isArchive {
		return nil
	}

	var marked bytes.Buffer
	writer := zip.NewWriter(&marked)
	for _, file := range archive.File {
		if err := writer.Copy(file); err != nil {
			return err
		}
	}
	if err := writer.SetComment(planMark); err != nil {
		return err
	}
	if err := writer.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, marked.Bytes(), 0o600) // the file keeps the mode that it has
}

// isMarked reports whether a saved plan needs its decisions. One that cannot be read is left to the engine.
func isMarked(path string) bool {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }()
	return archive.Comment == planMark
}

func openArchive(content []byte) (*zip.Reader, bool) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	return archive, err == nil
}
