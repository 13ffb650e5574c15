namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Text;

    /// <summary>Reads JSON as null, bool, double, string, a list or a <see cref="JsonObject"/>.</summary>
    internal sealed class JsonReader
    {
        // A node takes two levels: itself, and its list of children.
        private const int MaxNesting = 2 * Limits.Depth + 16;

        private readonly string text;
        private int at;
        private long effort; // what is left

        private JsonReader(string text, long effort)
        {
            this.effort = effort;
            this.text = text;
            at = text.Length > 0 && text[0] == '\uFEFF' ? 1 : 0;
        }

        /// <summary>Reads an object. The effort bounds time and memory: a value costs 1, and a number that is slow to round costs more.</summary>
        public static JsonObject Read(string text, long effort = long.MaxValue)
        {
            var reader = new JsonReader(text ?? "", effort);
            object value = reader.ReadValue(0);
            reader.SkipSpace();
            if (reader.at < reader.text.Length) throw reader.Fault("there is more after its end");
            return JsonObject.From(value, "the whole");
        }

        /// <summary>The part of the text that an object was read from, on one line.</summary>
        public static string Compact(string text, JsonObject json)
        {
            var built = new StringBuilder();
            bool quoted = false;
            for (int i = json.Start; i < json.End; i++)
            {
                char c = text[i];
                if (quoted || c > ' ') built.Append(c);
                if (c == '\\') built.Append(text[++i]);
                quoted ^= c == '"';
            }
            return built.ToString();
        }

        private char Next => at < text.Length ? text[at] : '\0';

        private JsonFault Fault(string what)
        {
            int line = 1;
            for (int i = 0; i < at && i < text.Length; i++) line += text[i] == '\n' ? 1 : 0;
            return new JsonFault("at line " + Decimals.Format(line) + ", " + what);
        }

        private JsonFault Unexpected() =>
            Fault(at >= text.Length ? "it is cut short" : Spelling.Quote(text.Substring(at, 1)) + " is out of place");

        private void Spend(long cost)
        {
            effort -= cost;
            if (effort < 0) throw Fault("it holds too many values");
        }

        private void SkipSpace()
        {
            while (Next == ' ' || Next == '\n' || Next == '\r' || Next == '\t') at++;
        }

        private bool Take(char c)
        {
            if (Next != c) return false;
            at++;
            return true;
        }

        private bool TakeMark(char c)
        {
            SkipSpace();
            return Take(c);
        }

        private void Expect(char c)
        {
            if (!TakeMark(c)) throw Unexpected();
        }

        private object ReadValue(int depth)
        {
            if (depth > MaxNesting) throw Fault("nodes are nested more than " + Decimals.Format(Limits.Depth) + " deep");
            Spend(1);
            if (TakeMark('{')) return ReadObject(depth + 1);
            if (Take('[')) return ReadList(depth + 1);
            switch (Next)
            {
                case '"': return ReadText();
                case 't': return ReadWord("true", true);
                case 'f': return ReadWord("false", false);
                case 'n': return ReadWord("null", null);
                default: return ReadNumber();
            }
        }

        private object ReadWord(string word, object value)
        {
            foreach (char c in word)
            {
                if (!Take(c)) throw Unexpected();
            }
            return value;
        }

        private JsonObject ReadObject(int depth)
        {
            var members = new JsonObject { Start = at - 1 };
            bool empty = TakeMark('}');
            members.End = at;
            if (empty) return members;
            do
            {
                string key = ReadText();
                Expect(':');
                members.Put(key, ReadValue(depth));
            }
            while (TakeMark(','));
            Expect('}');
            members.End = at;
            return members;
        }

        private List<object> ReadList(int depth)
        {
            var items = new List<object>();
            if (TakeMark(']')) return items;
            do items.Add(ReadValue(depth));
            while (TakeMark(','));
            Expect(']');
            return items;
        }

        private string ReadText()
        {
            Expect('"');
            var built = new StringBuilder();
            while (!Take('"'))
            {
                if (Next < ' ') throw Unexpected();
                built.Append(Take('\\') ? ReadEscape() : text[at++]);
            }
            return built.ToString();
        }

        private char ReadEscape()
        {
            if (!Take('u')) return "\"\\/\b\f\n\r\t"[TakeOneOf("\"\\/bfnrt")];
            int code = 0;
            for (int i = 0; i < 4; i++)
            {
                int digit = TakeOneOf("0123456789abcdefABCDEF");
                code = code * 16 + (digit < 16 ? digit : digit - 6);
            }
            return (char)code;
        }

        private int TakeOneOf(string allowed)
        {
            int index = allowed.IndexOf(Next);
            if (index < 0) throw Unexpected();
            at++;
            return index;
        }

        private double ReadNumber()
        {
            bool negative = Take('-');
            string whole = Take('0') ? "0" : ReadDigits();
            string fraction = Take('.') ? ReadDigits() : "";
            long exponent = 0;
            if (Take('e') || Take('E'))
            {
                bool down = !Take('+') && Take('-');
                foreach (char digit in ReadDigits()) exponent = Math.Min(exponent * 10 + (digit - '0'), int.MaxValue);
                if (down) exponent = -exponent;
            }
            if (fraction != "" || exponent != 0 || whole.Length > 15) Spend(8 + 2 * Math.Min(whole.Length + fraction.Length + Math.Abs(exponent), 1000));
            double number = Decimals.Parse(whole + fraction, whole.Length + exponent);
            if (double.IsInfinity(number)) throw Fault("a number is too large");
            return negative ? -number : number;
        }

        private string ReadDigits()
        {
            int from = at;
            while (Next >= '0' && Next <= '9') at++;
            if (at == from) throw Unexpected();
            return text.Substring(from, at - from);
        }
    }
}
