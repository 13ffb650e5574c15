namespace Hebt
{
    using System;
    using Hebt.Internal;

    /// <summary>The type of a <see cref="Value"/>.</summary>
    public enum ValueKind : byte
    {
        /// <summary>A missing value.</summary>
        None,
        /// <summary>True or false.</summary>
        Bool,
        /// <summary>A double.</summary>
        Number,
        /// <summary>A string.</summary>
        Text,
    }

    /// <summary>A parameter's or a blackboard key's value: a boolean, a number, a text or none.</summary>
    public struct Value : IEquatable<Value>
    {
        /// <summary>The missing value, which is also the default.</summary>
        public static readonly Value None = default(Value);

        private readonly string text;
        private readonly double number;
        private readonly ValueKind kind;

        private Value(ValueKind kind, double number, string text)
        {
            this.kind = kind;
            this.number = number;
            this.text = text;
        }

        /// <summary>The value's type.</summary>
        public ValueKind Kind => kind;

        /// <summary>Whether the value is missing.</summary>
        public bool IsNone => kind == ValueKind.None;

        /// <summary>Whether the value is the boolean true.</summary>
        public bool Bool => kind == ValueKind.Bool && number != 0;

        /// <summary>The number, or 0 for another kind.</summary>
        public double Number => kind == ValueKind.Number ? number : 0;

        /// <summary>The text, or "" for another kind.</summary>
        public string Text => text ?? "";

        internal bool IsFinite => !double.IsNaN(number) && !double.IsInfinity(number);

        /// <summary>Makes a boolean.</summary>
        public static implicit operator Value(bool value) => new Value(ValueKind.Bool, value ? 1 : 0, null);

        /// <summary>Makes a number.</summary>
        public static implicit operator Value(double value) => new Value(ValueKind.Number, value, null);

        /// <summary>Makes a text, or of null the missing value.</summary>
        public static implicit operator Value(string value) => new Value(value == null ? ValueKind.None : ValueKind.Text, 0, value);

        /// <summary>Whether they are of one kind, and equal. NaN equals nothing.</summary>
        public static bool operator ==(Value a, Value b) => a.kind == b.kind && a.number == b.number && a.text == b.text;

        /// <summary>The opposite of ==.</summary>
        public static bool operator !=(Value a, Value b) => !(a == b);

        /// <summary>As ==, but NaN equals itself, as for a double.</summary>
        public bool Equals(Value other) => kind == other.kind && number.Equals(other.number) && text == other.text;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is Value && Equals((Value)obj);

        /// <inheritdoc/>
        public override int GetHashCode() => text != null ? text.GetHashCode() : number == 0 ? 0 : number.GetHashCode();

        /// <summary>The value as a person would write it, in any culture: true, 33.5 or walk.</summary>
        public override string ToString()
        {
            if (kind == ValueKind.Bool) return Bool ? "true" : "false";
            return kind == ValueKind.Number ? Decimals.Format(number) : Text;
        }
    }
}
