package input

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/trueplan/trueplan/internal/value"
)

func TestEncodings(t *testing.T) {
	const text = `{"format_version":"é"}`
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, bom).NewEncoder().String(text)
		return encoded
	}
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = io.WriteString(zipper, utf16(unicode.LittleEndian, unicode.UseBOM))
	_ = zipper.Close()
	for i, encoded := range []string{
		"\xef\xbb\xbf" + text, zipped.String(), utf16(unicode.BigEndian, unicode.UseBOM),
		utf16(unicode.LittleEndian, unicode.IgnoreBOM), utf16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		in, err := New(t.Context(), strings.NewReader(encoded))
		if err != nil {
			t.Fatal(i, err)
		}
		if got, err := io.ReadAll(in); string(got) != text || err != nil {
			t.Errorf("%d: %q, %v", i, got, err)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sparse")
	if err := errors.Join(os.WriteFile(path, []byte("{"), 0o600), os.Truncate(path, MaxSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(t.Context(), path); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a file: %v", err)
	}
	stream := NewJSON(&limited{ctx: t.Context(), source: strings.NewReader(`[1,2,3]`), read: MaxSize - 4})
	if err := stream.Explain(stream.Skip()); !errors.Is(err, ErrTooLarge) {
		t.Errorf("a stream: %v", err)
	}
}

// The limit holds in what is skipped as in what is kept.
func TestDepthLimit(t *testing.T) {
	for depth, want := range map[int]bool{value.MaxDepth: false, value.MaxDepth + 1: true, 50_000: true} {
		text := `{"a":` + strings.Repeat(`["]",`, depth-1) + "0" + strings.Repeat("]", depth-1) + "}"
		for name, read := range map[string]func(*JSON) error{
			"skip": (*JSON).Skip, "value": func(j *JSON) error { _, err := j.Value(); return err },
		} {
			stream := NewJSON(strings.NewReader(text))
			if err := stream.Explain(read(stream)); errors.Is(err, value.ErrTooDeep) != want || !want && err != nil {
				t.Errorf("%s at depth %d: %v", name, depth, err)
			}
		}
	}
}

func TestPlaceFarIntoAStream(t *testing.T) {
	stream := NewJSON(strings.NewReader("[" + strings.Repeat("1,\n", 100_000) + "  x]"))
	if err := stream.Explain(stream.Skip()); !strings.Contains(err.Error(), "line 100001, column 3") {
		t.Error(err)
	}
}

func TestBinaryIsRefusedAtOnce(t *testing.T) {
	source := strings.NewReader("\x7fELF\x02\x00\x00" + strings.Repeat("x\n", 4*headSize))
	in, err := New(t.Context(), source)
	if err == nil {
		_, err = in.Next()
	}
	if !errors.Is(err, ErrNoPlan) || source.Len() == 0 {
		t.Errorf("%v, with %d bytes unread", err, source.Len())
	}
}
