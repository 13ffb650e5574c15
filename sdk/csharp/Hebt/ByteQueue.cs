namespace Hebt.Internal
{
    using System;
    using System.Text;

    /// <summary>Bytes that are added at the end and taken from the start.</summary>
    internal sealed class ByteQueue
    {
        // An array beyond this is given back when it has been emptied.
        private const int Kept = 1 << 20;

        public byte[] Bytes = Array.Empty<byte>();
        public int Start, End;

        public int Count => End - Start;

        /// <summary>Makes room for that many bytes at the end.</summary>
        public void Reserve(int count)
        {
            if (Bytes.Length - End >= count) return;
            int needed = Count + count;
            byte[] to = needed + needed / 4 <= Bytes.Length ? Bytes : new byte[needed + needed / 2];
            Buffer.BlockCopy(Bytes, Start, to, 0, Count);
            End = Count;
            Start = 0;
            Bytes = to;
        }

        public ByteQueue Add(byte[] bytes) => Add(bytes, 0, bytes.Length);

        public ByteQueue Add(byte[] bytes, int from, int count)
        {
            if (Bytes.Length - End < count) Reserve(count);
            byte[] to = Bytes;
            int end = End;
            // In Mono the call costs more than a short loop.
            if (count > 12) Buffer.BlockCopy(bytes, from, to, end, count);
            else for (int i = 0; i < count; i++) to[end + i] = bytes[from + i];
            End = end + count;
            return this;
        }

        public ByteQueue AddMark(char ascii)
        {
            if (End == Bytes.Length) Reserve(1);
            Bytes[End++] = (byte)ascii;
            return this;
        }

        public ByteQueue AddWhole(long number)
        {
            if (number < 0) return AddMark('-').AddWhole(-number);
            int digits = 1;
            for (long power = 10; digits < 19 && power <= number; power *= 10) digits++;
            if (Bytes.Length - End < digits) Reserve(digits);
            for (int at = End + digits - 1; at > End; at--)
            {
                long rest = number / 10;
                Bytes[at] = (byte)('0' + number - rest * 10);
                number = rest;
            }
            Bytes[End] = (byte)('0' + number);
            End += digits;
            return this;
        }

        public void AddLine(string text)
        {
            Reserve(Encoding.UTF8.GetByteCount(text) + 1);
            End += Encoding.UTF8.GetBytes(text, 0, text.Length, Bytes, End);
            AddMark('\n');
        }

        public void Take(int count)
        {
            Start += count;
            if (Start < End) return;
            Start = End = 0;
            if (Bytes.Length > Kept) Bytes = Array.Empty<byte>();
        }
    }
}
