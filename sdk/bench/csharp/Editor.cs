using System;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Threading;

/// <summary>A client of the link, on a thread of its own, that watches one agent and reads all that comes.</summary>
sealed class Editor : IDisposable
{
    readonly Socket socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
    readonly Thread thread;
    volatile bool stopping;
    long received;

    public Editor(IPEndPoint game)
    {
        socket.Connect(game);
        Send("{\"type\":\"hello\",\"protocol\":1}\n{\"type\":\"watch\",\"agents\":[500]}\n");
        thread = new Thread(Read) { IsBackground = true };
        thread.Start();
    }

    public long Received => Interlocked.Read(ref received);

    public void Dispose()
    {
        stopping = true;
        thread.Join();
        socket.Close();
    }

    void Send(string lines) => socket.Send(Encoding.UTF8.GetBytes(lines));

    void Read()
    {
        var buffer = new byte[1 << 20];
        for (int round = 0; !stopping; round++)
        {
            if (round % 100 == 0) Send("{\"type\":\"ping\"}\n");
            while (socket.Available > 0) Interlocked.Add(ref received, socket.Receive(buffer));
            Thread.Sleep(5);
        }
    }
}
