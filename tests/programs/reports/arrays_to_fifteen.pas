program guohezu;
const
  dx:array[0..8] of integer=(0,1,1,-1,-1,2,2,-2,-2);
  dy:array[0..8] of integer=(0,2,-2,2,-2,1,-1,1,-1);
var
  f:array[0..15,0..15] of int64;
  g:array[0..15,0..15] of boolean;
  n,m,x,y,i,j:longint;
begin
  readln(n,m,x,y);
  fillchar(g,sizeof(g),false);
  fillchar(f,sizeof(f),0);
  for i:=0 to 8 do
    if (x+dx[i]>=0) and (x+dx[i]<=n) and (y+dy[i]>=0) and (y+dy[i]<=m) then
      g[x+dx[i],y+dy[i]]:=true;
  f[0,0]:=1;
  for i:=1 to n do
    if not g[i,0] then f[i,0]:=f[i-1,0];
  for j:=1 to m do
    if not g[0,j] then f[0,j]:=f[0,j-1];
  for i:=1 to n do
    for j:=1 to m do
      if not g[i,j] then f[i,j]:=f[i-1,j]+f[i,j-1];
  writeln(f[n,m]);
end.
