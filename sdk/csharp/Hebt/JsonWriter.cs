namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.Text;

    /// <summary>Writes compact JSON. The Optional methods leave out a member that is empty, 0 or false.</summary>
    internal sealed class JsonWriter
    {
        private readonly StringBuilder built = new StringBuilder();
        private bool follows;

        public JsonWriter Open(char bracket)
        {
            Raw("").built.Append(bracket);
            follows = false;
            return this;
        }

        public JsonWriter Close(char bracket)
        {
            built.Append(bracket);
            follows = true;
            return this;
        }

        public JsonWriter Key(string key)
        {
            Text(key).built.Append(':');
            follows = false;
            return this;
        }

        public JsonWriter Whole(long number) => Raw(Decimals.Format(number));

        public JsonWriter Text(string text)
        {
            Raw("\"");
            for (int i = 0; i < text.Length; i++)
            {
                char c = text[i];
                int escape = "\"\\\b\f\n\r\t".IndexOf(c);
                if (escape >= 0) built.Append('\\').Append("\"\\bfnrt"[escape]);
                else if (char.IsSurrogatePair(text, i)) built.Append(c).Append(text[++i]);
                else if (c >= ' ' && c != '\u2028' && c != '\u2029' && !char.IsSurrogate(c)) built.Append(c);
                else built.Append("\\u").Append(((int)c).ToString("x4", CultureInfo.InvariantCulture));
            }
            built.Append('"');
            return this;
        }

        public JsonWriter Value(Value value)
        {
            if (value.Kind == ValueKind.Text) return Text(value.Text);
            if (!value.IsFinite) return Open('{').Key("number").Text(value.ToString()).Close('}');
            return Raw(value.IsNone ? "null" : value.ToString());
        }

        public JsonWriter Items<T>(IEnumerable<T> items, Action<T> write)
        {
            Open('[');
            foreach (T item in items) write(item);
            return Close(']');
        }

        public JsonWriter Optional(string key, string text) => string.IsNullOrEmpty(text) ? this : Key(key).Text(text);

        public JsonWriter Optional(string key, long number) => number == 0 ? this : Key(key).Whole(number);

        public JsonWriter Optional(string key, bool flag) => flag ? Key(key).Raw("true") : this;

        public JsonWriter Optional<T>(string key, IReadOnlyList<T> items, Action<T> write) =>
            items.Count == 0 ? this : Key(key).Items(items, write);

        public override string ToString() => built.ToString();

        /// <summary>Adds a value that is JSON already.</summary>
        public JsonWriter Raw(string token)
        {
            built.Append(follows ? "," : "").Append(token);
            follows = true;
            return this;
        }
    }
}
