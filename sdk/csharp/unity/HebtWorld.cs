// This file has not been run in Unity. It is only compiled, against stand-ins for the Unity types that it uses.
using UnityEngine;

namespace Hebt
{
    /// <summary>Loads a bundle and ticks its agents once a frame. Derive from it, and put one in the scene.</summary>
    public abstract class HebtWorld : MonoBehaviour
    {
        /// <summary>The exported bundle.</summary>
        [Tooltip("The exported bundle, a .json file.")]
        public TextAsset bundle;

        /// <summary>The seed of all random draws.</summary>
        [Min(0)]
        public int seed;

        /// <summary>The builds in which the editor may connect.</summary>
        [Tooltip("The builds in which HeBT Editor may connect. Development includes Play mode.")]
        public LinkBuilds link = LinkBuilds.Development;

        /// <summary>Where the link listens.</summary>
        [Tooltip("Empty is 127.0.0.1:16777. For a console or a phone use 0.0.0.0:16777, with a token.")]
        public string linkAddress = "";

        /// <summary>What the editor must give.</summary>
        [Tooltip("What HeBT Editor must give. Any address but loopback needs one.")]
        public string linkToken = "";

        /// <summary>The node libraries that the editor is offered.</summary>
        [Tooltip("Optional .nodes.yaml files, which HeBT Editor offers to save.")]
        public TextAsset[] libraries = { };

        AgentWorld world;
        LinkServer server;
        bool linkTried;

        /// <summary>The builds that listen for the editor.</summary>
        public enum LinkBuilds
        {
            /// <summary>None.</summary>
            Off,
            /// <summary>Play mode and development builds.</summary>
            Development,
            /// <summary>Release builds too.</summary>
            All,
        }

        /// <summary>The world. It is made on first use, so the order in which objects wake does not matter.</summary>
        public AgentWorld World => world ?? (world = Load());

        /// <summary>Binds the game's actions and conditions. An agent's Data is its GameObject.</summary>
        protected abstract void Bind(Bindings bindings);

        /// <summary>Ticks the agents, unless the game is paused or the editor holds them.</summary>
        protected virtual void Update()
        {
            if (world == null) return;
            if (!linkTried) Listen();
            if ((server == null || server.Poll()) && Time.deltaTime > 0) world.Tick(Time.deltaTime);
        }

        /// <summary>Closes the link, which frees its port.</summary>
        protected virtual void OnDisable()
        {
            server?.Close();
            server = null;
            linkTried = false;
        }

        void Listen()
        {
            linkTried = true;
            if (link == LinkBuilds.Off || link == LinkBuilds.Development && !Debug.isDebugBuild) return;
            if (Application.platform == RuntimePlatform.WebGLPlayer) return; // it has no sockets
            var options = new LinkOptions { Name = Application.productName, Address = linkAddress, Token = linkToken };
            foreach (TextAsset library in libraries)
            {
                if (library != null) options.Libraries[library.name + ".yaml"] = library.text;
            }
            try
            {
                server = LinkServer.Listen(world, options);
            }
            catch (HebtException refusal)
            {
                Debug.LogWarning(refusal.Message, this);
            }
        }

        AgentWorld Load()
        {
            if (bundle == null) throw new HebtException(name + " has no bundle: choose one in the Inspector");
            var bindings = new Bindings();
            Bind(bindings);
            var loaded = new AgentWorld(Bundle.Parse(bundle.bytes), bindings, seed);
            loaded.Failed += Report;
            return loaded;
        }

        static void Report(Agent agent)
        {
            var character = agent.Data as GameObject;
            Debug.LogError(agent.Error.ToString(), character);
            if (agent.Error.Exception != null) Debug.LogException(agent.Error.Exception, character);
        }
    }
}
