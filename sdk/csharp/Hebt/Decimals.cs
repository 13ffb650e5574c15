namespace Hebt.Internal
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;

    /// <summary>
    /// Converts doubles to text and back. It does its own rounding, since that of
    /// double.Parse differs between versions of .NET.
    /// </summary>
    internal static class Decimals
    {
        // No double needs more digits than these to decide its rounding.
        private const int MaxDigits = 800;

        public static string Format(long number) => number.ToString(CultureInfo.InvariantCulture);

        /// <summary>Writes few digits that read back as the same number.</summary>
        public static string Format(double number)
        {
            if (double.IsNaN(number)) return "NaN";
            if (double.IsInfinity(number)) return number > 0 ? "+Inf" : "-Inf";
            if (BitConverter.DoubleToInt64Bits(number) < 0) return "-" + Format(Math.Abs(number));
            if (number < 1e15 && number == Math.Floor(number)) return Format((long)number);
            for (int places = 14; ; places++)
            {
                string[] parts = number.ToString("E" + Format(places), CultureInfo.InvariantCulture).Split('E');
                string digits = parts[0].Replace(".", "").TrimEnd('0');
                int point = int.Parse(parts[1], NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture) + 1;
                if (places == 16 || Parse(digits, point) == number) return Place(digits, point);
            }
        }

        /// <summary>Returns the double nearest to 0.digits times ten to the power of point.</summary>
        public static double Parse(string text, long point)
        {
            string significant = text.TrimStart('0');
            point -= text.Length - significant.Length;
            significant = significant.TrimEnd('0');
            if (significant == "" || point < -330) return 0;
            if (point > 310) return double.PositiveInfinity;
            if (significant.Length > MaxDigits) significant = significant.Substring(0, MaxDigits) + "1";
            if (significant.Length <= point && point <= 15)
            {
                return long.Parse(significant.PadRight((int)point, '0'), CultureInfo.InvariantCulture);
            }
            var digits = new List<int>();
            foreach (char c in significant) digits.Add(c - '0');
            return Nearest(digits, (int)point);
        }

        private static string Place(string digits, int point)
        {
            if (point > 21 || point < -5)
            {
                string fraction = digits.Length > 1 ? "." + digits.Substring(1) : "";
                return digits.Substring(0, 1) + fraction + (point > 0 ? "e+" : "e") + Format(point - 1);
            }
            if (point <= 0) return "0." + new string('0', -point) + digits;
            return digits.Length <= point ? digits.PadRight(point, '0') : digits.Insert(point, ".");
        }

        // Scales by powers of two, exactly, until the whole part is the double's 53 bits.
        private static double Nearest(List<int> digits, int point)
        {
            int exponent = 0;
            while (point > 0)
            {
                point += Multiply(digits, 9765625) - 10; // 5^10 / 10^10 is 2^-10
                exponent += 10;
            }
            while (exponent > -1021 && (point < 0 || digits[0] < 5))
            {
                int bits = Math.Min(point < -4 ? 13 : 1, exponent + 1021);
                point += Multiply(digits, 1L << bits);
                exponent -= bits;
            }
            point += Multiply(digits, 1L << 53);
            if (point < 0) return 0;
            while (digits.Count <= point) digits.Add(0);
            long whole = 0;
            for (int i = 0; i < point; i++) whole = whole * 10 + digits[i];
            bool pastHalf = digits.FindLastIndex(digit => digit != 0) > point;
            if (digits[point] > 5 || digits[point] == 5 && (pastHalf || whole % 2 == 1)) whole++;
            if (exponent > 1024) return double.PositiveInfinity;
            return BitConverter.Int64BitsToDouble(((long)(exponent + 1021) << 52) + whole);
        }

        // Returns how many digits were added at the front.
        private static int Multiply(List<int> digits, long factor)
        {
            long carry = 0;
            int count = digits.Count;
            for (int i = count - 1; i >= 0; i--, carry /= 10)
            {
                carry += digits[i] * factor;
                digits[i] = (int)(carry % 10);
            }
            for (; carry > 0; carry /= 10) digits.Insert(0, (int)(carry % 10));
            return digits.Count - count;
        }
    }
}
