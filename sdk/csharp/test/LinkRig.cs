using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Net.Sockets;
using System.Text;
using System.Threading;
using Hebt;

/// <summary>A stage with a link, and a client of it over loopback. The game polls while the client waits.</summary>
sealed class LinkRig : IDisposable
{
    public readonly Stage Stage;
    public readonly LinkServer Link;
    public readonly Socket Socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp) { NoDelay = true };

    readonly Queue<string> lines = new Queue<string>();
    readonly MemoryStream partial = new MemoryStream();
    readonly byte[] buffer = new byte[64 << 10];

    public LinkRig(string bundle)
    {
        Stage = new Stage(bundle);
        Link = LinkServer.Listen(Stage.World, new LinkOptions { Address = "127.0.0.1:0" });
        Socket.Connect(Link.Address);
        Socket.Blocking = false;
        Send("{'type':'hello','protocol':1}");
        ReadThrough("state");
    }

    public static bool Is(string line, string type) => line.StartsWith("{\"type\":\"" + type + "\"", StringComparison.Ordinal);

    public static void Until(Func<bool> done, string what)
    {
        for (var waited = Stopwatch.StartNew(); !done(); Thread.Sleep(1)) Check.True(waited.Elapsed.TotalSeconds < 120, what);
    }

    /// <summary>Sends as much as the game takes before it closes the connection.</summary>
    public void Send(string line)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(Json.Quoted(line) + "\n");
        int sent = 0;
        Until(() =>
        {
            SocketError error;
            sent += Math.Max(0, Socket.Send(new[] { new ArraySegment<byte>(bytes, sent, bytes.Length - sent) }, SocketFlags.None, out error));
            if (sent < bytes.Length) Link.Poll();
            return sent == bytes.Length || error != SocketError.Success && error != SocketError.WouldBlock;
        }, "the game reads");
    }

    /// <summary>Sends a request, and returns the lines up to its reply, which must be no refusal.</summary>
    public List<string> Ask(string keys)
    {
        Send("{'id':1," + keys + "}");
        List<string> read = ReadThrough("reply");
        Check.Equal(read[read.Count - 1], Json.Quoted("{'type':'reply','id':1}"));
        return read;
    }

    public List<string> ReadThrough(string type)
    {
        var read = new List<string>();
        Until(() =>
        {
            Link.Poll();
            Receive();
            while (lines.Count > 0)
            {
                string line = lines.Dequeue();
                read.Add(line);
                if (Is(line, type)) return true;
                Check.True(!Is(line, "bye"), "the connection lasts: " + line);
            }
            return false;
        }, "the game sends " + type);
        return read;
    }

    public void Dispose()
    {
        Socket.Close();
        Link.Close();
    }

    void Receive()
    {
        SocketError error;
        for (int count; (count = Socket.Receive(buffer, 0, buffer.Length, SocketFlags.None, out error)) > 0;)
        {
            int from = 0;
            for (int end; (end = Array.IndexOf(buffer, (byte)'\n', from, count - from)) >= 0; from = end + 1)
            {
                partial.Write(buffer, from, end - from);
                lines.Enqueue(Encoding.UTF8.GetString(partial.ToArray()));
                partial.SetLength(0);
            }
            partial.Write(buffer, from, count - from);
        }
    }
}
