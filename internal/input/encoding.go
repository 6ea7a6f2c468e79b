package input

import (
	"compress/gzip"
	"context"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The bytes with which files of some kinds begin.
const (
	byteOrderMark    = "\ufeff"
	littleEndianMark = "\xff\xfe"
	bigEndianMark    = "\xfe\xff"
	gzipMark         = "\x1f\x8b"
	zipMark          = "PK\x03\x04" // a saved plan is a zip file
)

// decode undoes gzip, and UTF-16, as PowerShell writes it.
func (in *Input) decode(ctx context.Context) error {
	if in.startsWith(gzipMark) {
		packed := &limited{ctx: ctx, source: in.reader}
		unzipped, err := gzip.NewReader(packed)
		if err != nil {
			return fmt.Errorf("is a damaged gzip file (%w); write it again", err)
		}
		in.readFrom(ctx, unzipped)
		in.meter.packed = packed
		in.Path = ""
	}

	if order, isUTF16 := utf16Order(in.peek(2)); isUTF16 {
		decoder := unicode.UTF16(order, unicode.UseBOM).NewDecoder()
		in.readFrom(ctx, transform.NewReader(in.reader, decoder))
		in.Path = ""
	}
	return nil
}

// utf16Order tells UTF-16 from its first two bytes: a byte order mark, or else
// a Latin character, of which one byte is zero.
func utf16Order(head []byte) (order unicode.Endianness, isUTF16 bool) {
	switch {
	case len(head) < 2:
		return order, false
	case string(head) == littleEndianMark, head[0] != 0 && head[1] == 0:
		return unicode.LittleEndian, true
	case string(head) == bigEndianMark, head[0] == 0 && head[1] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}
