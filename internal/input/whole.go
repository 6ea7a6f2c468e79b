package input

import (
	"io"

	"github.com/trueplan/trueplan/internal/value"
)

// Whole reads an input that is one JSON value, and small enough to hold.
func Whole(source io.Reader) (value.Value, error) {
	in := NewJSON(source)
	document, err := in.largeValue()
	if err != nil {
		return value.Value{}, in.Explain(err)
	}
	if err := in.End(); err != nil {
		return value.Value{}, in.Explain(err)
	}
	return document, nil
}

// largeValue is Value for what may be most of the input. Its text is held only a piece at a time.
func (j *JSON) largeValue() (value.Value, error) {
	const shallow = 4 // a state's resources are less deep than this
	switch kind := j.Peek(); {
	case j.decoder.StackDepth() >= shallow:
		return j.Value()
	case kind == '[':
		var items []value.Value
		err := j.List(func() error {
			item, err := j.Value()
			items = append(items, item)
			return err
		})
		return value.NewList(items...), err
	case kind == '{':
		return j.largeObject()
	}
	return j.Value()
}

func (j *JSON) largeObject() (value.Value, error) {
	var fields []value.Field
	err := j.Object(func(key string) error {
		field, err := j.largeValue()
		fields = append(fields, value.Field{Key: key, Value: field})
		return err
	})
	object := value.NewObject(fields...)
	if err == nil && object.Len() < len(fields) {
		err = value.ErrDuplicateKey
	}
	return object, err
}
