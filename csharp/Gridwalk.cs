// gridwalk for C#: add this file to a Unity, Godot or .NET project, with the gridwalk_c library beside it.
// It wraps maps, routes, flow fields and questions. gridwalk.h has the rest, which is declared the same way.

using System;
using System.Runtime.InteropServices;

namespace Gridwalk {

  /// <summary>Column X and row Y, from 0 at the top left.</summary>
  [StructLayout(LayoutKind.Sequential)]
  public struct Cell {
    public int X, Y;
    public Cell(int x, int y) {
      X = x;
      Y = y;
    }
    public override string ToString() {
      return X + "," + Y;
    }
  }

  public enum CutCorners { None, One, Both }
  public enum Hex { None, OddR, EvenR, OddQ, EvenQ }

  /// <summary>How a walker may move. Start from <see cref="Default"/>.</summary>
  [StructLayout(LayoutKind.Sequential)]
  public struct Rules {
    int tag;
    public int Moves;
    public CutCorners CutCorners;
    public Hex Hex;
    int wrap, thinWalls;
    public int Footprint;
    int meanCosts, nearest, fewestTurns, smooth, unused;
    public double Radius, Diagonal, TurnCost, Within, Limit;
    ulong r0, r1, r2, r3, r4, r5, r6, r7;

    public static Rules Default {
      get { return Native.gridwalk_default_rules(); }
    }
    public bool Wrap {
      get { return wrap != 0; }
      set { wrap = value ? 1 : 0; }
    }
    public bool ThinWalls {
      get { return thinWalls != 0; }
      set { thinWalls = value ? 1 : 0; }
    }
    public bool MeanCosts {
      get { return meanCosts != 0; }
      set { meanCosts = value ? 1 : 0; }
    }
    public bool Nearest {
      get { return nearest != 0; }
      set { nearest = value ? 1 : 0; }
    }
    public bool FewestTurns {
      get { return fewestTurns != 0; }
      set { fewestTurns = value ? 1 : 0; }
    }
    public bool Smooth {
      get { return smooth != 0; }
      set { smooth = value ? 1 : 0; }
    }
  }

  public sealed class GridwalkException : Exception {
    public GridwalkException(string message) : base(message) {}
  }

  public sealed class Route {
    public Cell[] Cells { get; internal set; }
    public double Cost { get; internal set; }
    /// <summary>False if <see cref="Rules.Nearest"/> stopped short of the goal.</summary>
    public bool Reached { get; internal set; }
  }

  /// <summary>Native memory, freed by Dispose or else by the collector.</summary>
  public abstract class Handle : SafeHandle {
    internal Handle() : base(IntPtr.Zero, true) {}
    public override bool IsInvalid {
      get { return handle == IntPtr.Zero; }
    }
  }

  public sealed class Map : Handle {
    /// <summary>Both arrays go row by row. In <paramref name="open"/>, 0 is a wall, and null is no
    /// walls.</summary>
    public Map(int width, int height, byte[] open = null, double[] costs = null) {
      Native.Check(Native.gridwalk_map_create(width, height, open, Native.Count(open), out handle));
      if (costs != null)
        Native.Check(Native.gridwalk_map_add_costs(this, costs, Native.Count(costs)));
    }

    public void SetOpen(Cell cell, bool open) {
      Native.Check(Native.gridwalk_map_set_open(this, cell, open ? 1 : 0));
    }
    public void SetCost(Cell cell, double cost) {
      Native.Check(Native.gridwalk_map_set_cost(this, cell, cost));
    }

    protected override bool ReleaseHandle() {
      Native.gridwalk_map_destroy(handle);
      return true;
    }
  }

  /// <summary>For one thread at a time. It sees edits to its map.</summary>
  public sealed class Router : Handle {
    IntPtr route;

    public Router(Map map) : this(map, Rules.Default) {}

    public Router(Map map, Rules rules) {
      Native.Check(Native.gridwalk_router_create(map, ref rules, out handle));
      Native.Check(Native.gridwalk_route_create(out route));
    }

    /// <summary>Builds an index that makes later queries far faster.</summary>
    public void Prepare() {
      Native.Check(Native.gridwalk_router_prepare(this, IntPtr.Zero));
    }

    /// <summary>The cheapest route, or null if there is none.</summary>
    public Route Find(Cell from, Cell to) {
      if (!Native.Check(Native.gridwalk_router_find(this, from, to, route)))
        return null;
      Native.Summary summary;
      UIntPtr count;
      Native.Check(Native.gridwalk_route_describe(route, out summary));
      var cells = new Cell[summary.Steps + 1];
      Native.Check(Native.gridwalk_route_cells(route, cells, Native.Count(cells), out count));
      GC.KeepAlive(this);
      return new Route { Cells = cells, Cost = summary.Cost, Reached = summary.Reached != 0 };
    }

    public bool Connected(Cell from, Cell to) {
      int yes;
      Native.Check(Native.gridwalk_router_connected(this, from, to, out yes));
      return yes != 0;
    }

    public bool Sees(Cell from, Cell to) {
      int yes;
      Native.Check(Native.gridwalk_router_sees(this, from, to, out yes));
      return yes != 0;
    }

    public void AddLink(Cell from, Cell to, double cost = 1) {
      Native.Check(Native.gridwalk_router_add_link(this, from, to, cost));
    }
    public bool RemoveLink(Cell from, Cell to) {
      return Native.Check(Native.gridwalk_router_remove_link(this, from, to));
    }

    /// <summary>A flow field: the cost of going from every cell to the goal.</summary>
    public Field FieldTo(Cell goal) {
      return new Field(this, goal);
    }
    /// <summary>Brings a field up to date with the edits since it was made.</summary>
    public void Update(Field field) {
      Native.Check(Native.gridwalk_router_update(this, field));
    }

    protected override bool ReleaseHandle() {
      Native.gridwalk_route_destroy(route);
      Native.gridwalk_router_destroy(handle);
      return true;
    }
  }

  public sealed class Field : Handle {
    internal Field(Router router, Cell goal) {
      var source = new Native.CellCost { Cell = goal, Cost = 0 };
      Native.FieldOptions options = Native.gridwalk_default_field_options();
      options.ToSources = 1;
      Native.Check(Native.gridwalk_field_create(router, ref source, (UIntPtr)1, ref options, out handle));
    }

    /// <summary>The cost, or -1 for never.</summary>
    public double At(Cell cell) {
      double value;
      Native.Check(Native.gridwalk_field_at(this, cell, out value));
      return value;
    }

    /// <summary>The next step, or null at the goal and where there is no way.</summary>
    public Cell? Next(Cell cell) {
      Cell next;
    return Native.Check(Native.gridwalk_field_next(this, cell, out next)) ? next : (Cell?)null;
    }

    protected override bool ReleaseHandle() {
      Native.gridwalk_field_destroy(handle);
      return true;
    }
  }

  static class Native {
    const string Library = "gridwalk_c";

    [StructLayout(LayoutKind.Sequential)]
    internal struct Summary {
      public double Cost;
      public long Steps, Turns;
      public int Reached;
      int unused;
      ulong r0, r1, r2, r3;
    }
    [StructLayout(LayoutKind.Sequential)]
    internal struct CellCost {
      public Cell Cell;
      public double Cost;
    }
    [StructLayout(LayoutKind.Sequential)]
    internal struct FieldOptions {
      int tag;
      public int ToSources;
      double limit;
      ulong r0, r1, r2, r3;
    }

    /// <summary>False for "not found". Throws for a failure.</summary>
    internal static bool Check(int status) {
      if (status > 1)
        throw new GridwalkException(Marshal.PtrToStringAnsi(gridwalk_message()));
      return status == 0;
    }

    internal static UIntPtr Count(Array items) {
      return (UIntPtr)(items == null ? 0 : items.Length);
    }

    [DllImport(Library)]
    static extern IntPtr gridwalk_message();
    [DllImport(Library)]
    internal static extern Rules gridwalk_default_rules();
    [DllImport(Library)]
    internal static extern FieldOptions gridwalk_default_field_options();
    [DllImport(Library)]
    internal static extern int gridwalk_map_create(int width, int height, byte[] open, UIntPtr count,
                                                   out IntPtr map);
    [DllImport(Library)]
    internal static extern void gridwalk_map_destroy(IntPtr map);
    [DllImport(Library)]
    internal static extern int gridwalk_map_add_costs(Map map, double[] costs, UIntPtr count);
    [DllImport(Library)]
    internal static extern int gridwalk_map_set_open(Map map, Cell cell, int open);
    [DllImport(Library)]
    internal static extern int gridwalk_map_set_cost(Map map, Cell cell, double cost);
    [DllImport(Library)]
    internal static extern int gridwalk_route_create(out IntPtr route);
    [DllImport(Library)]
    internal static extern void gridwalk_route_destroy(IntPtr route);
    [DllImport(Library)]
    internal static extern int gridwalk_route_describe(IntPtr route, out Summary summary);
    [DllImport(Library)]
    internal static extern int gridwalk_route_cells(IntPtr route, [Out] Cell[] cells, UIntPtr capacity,
                                                    out UIntPtr count);
    [DllImport(Library)]
    internal static extern int gridwalk_router_create(Map map, ref Rules rules, out IntPtr router);
    [DllImport(Library)]
    internal static extern void gridwalk_router_destroy(IntPtr router);
    [DllImport(Library)]
    internal static extern int gridwalk_router_prepare(Router router, IntPtr options);
    [DllImport(Library)]
    internal static extern int gridwalk_router_find(Router router, Cell from, Cell to, IntPtr route);
    [DllImport(Library)]
    internal static extern int gridwalk_router_connected(Router router, Cell from, Cell to, out int yes);
    [DllImport(Library)]
    internal static extern int gridwalk_router_sees(Router router, Cell from, Cell to, out int yes);
    [DllImport(Library)]
    internal static extern int gridwalk_router_add_link(Router router, Cell from, Cell to, double cost);
    [DllImport(Library)]
    internal static extern int gridwalk_router_remove_link(Router router, Cell from, Cell to);
    [DllImport(Library)]
    internal static extern int gridwalk_router_update(Router router, Field field);
    [DllImport(Library)]
    internal static extern int gridwalk_field_create(Router router, ref CellCost sources, UIntPtr count,
                                                     ref FieldOptions options, out IntPtr field);
    [DllImport(Library)]
    internal static extern void gridwalk_field_destroy(IntPtr field);
    [DllImport(Library)]
    internal static extern int gridwalk_field_at(Field field, Cell cell, out double value);
    [DllImport(Library)]
    internal static extern int gridwalk_field_next(Field field, Cell cell, out Cell next);
  }

}
