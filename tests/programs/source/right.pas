program zu;
var
  row: array[-1..20] of int64;
  n, m, x, y, i, j, d: longint;
begin
  {$IFNDEF ONLINE_JUDGE} assign(input, 'zu.in'); reset(input); {$ENDIF}
  readln(n, m, x, y);
  row[0] := 1;
  for i := 0 to n do
    for j := 0 to m do
    begin
      d := sqr(i - x) + sqr(j - y);
      if (d = 0) or (d = 5) then row[j] := 0 else row[j] := row[j] + row[j - 1];
    end;
  writeln(row[m]);
end.
