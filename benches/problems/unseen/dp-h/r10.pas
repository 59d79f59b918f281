program grid1;
const
  md = 1000000007;
var
  h, w, i, j: longint;
  s: ansistring;
  d: array[0..1000] of int64;
begin
  readln(h, w);
  for j := 0 to w do d[j] := 0;
  d[1] := 1;
  for i := 1 to h do
  begin
    readln(s);
    for j := 1 to w do
      if s[j] = '#' then d[j] := 0
      else d[j] := (d[j] + d[j - 1]) mod md;
  end;
  writeln(d[w]);
end.
