namespace Hebt.Internal
{
    using System.Globalization;
    using System.Net;
    using System.Net.Sockets;

    /// <summary>Opens the link's listening socket.</summary>
    internal static class LinkListener
    {
        public static Socket Open(string address, bool hasToken)
        {
            IPEndPoint place = string.IsNullOrEmpty(address) ? new IPEndPoint(IPAddress.Loopback, LinkLimits.Port) : Parse(address);
            if (!hasToken && !IPAddress.IsLoopback(place.Address))
            {
                throw new HebtException("the link needs a token to listen on " + address + ", which other machines can reach; give it one, or use 127.0.0.1");
            }
            Socket socket = null;
            try
            {
                socket = new Socket(place.AddressFamily, SocketType.Stream, ProtocolType.Tcp) { Blocking = false };
                socket.Bind(place);
                socket.Listen(2 * LinkLimits.Clients);
                return socket;
            }
            catch (SocketException fault)
            {
                socket?.Close();
                throw new HebtException("the link cannot listen on " + place + ": " + fault.Message + "; stop what uses that port, or choose another address", fault);
            }
        }

        // It looks up no names, which could hold the game for seconds.
        private static IPEndPoint Parse(string address)
        {
            int colon = address.LastIndexOf(':');
            string host = address.Substring(0, colon < 0 ? 0 : colon).Trim('[', ']');
            IPAddress ip = host == "" ? IPAddress.Any : IPAddress.Loopback;
            ushort port;
            if (colon >= 0 && ushort.TryParse(address.Substring(colon + 1), NumberStyles.None, CultureInfo.InvariantCulture, out port)
                && (host == "" || host == "localhost" || IPAddress.TryParse(host, out ip)))
            {
                return new IPEndPoint(ip, port);
            }
            throw new HebtException("the link cannot listen on " + Spelling.Quote(address) + "; give an IP address and a port, such as 127.0.0.1:16777");
        }
    }
}
