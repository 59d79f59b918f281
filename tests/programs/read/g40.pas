program zu;
const dx:array[1..8] of integer=(2,1,-1,-2,-2,-1,1,2);
      dy:array[1..8] of integer=(1,2,2,1,-1,-2,-2,-1);
var f:array[-2..23,-2..23] of longint;
    g:array[-2..23,-2..23] of boolean;
    n,m,x,y,i,j,k:longint;
begin
  {assign(input,'zu.in');reset(input);}
  readln(n,m,x,y);
  fillchar(f,sizeof(f),0);
  fillchar(g,sizeof(g),true);
  for i:=1 to 8 do
    g[x+dx[i],y+dy[i]]:=false;
  f[0,0]:=1;
  for i:=1 to n do
    if g[i,0] then f[i,0]:=f[i-1,0];
  for j:=1 to m do
    if g[0,j] then f[0,j]:=f[0,j-1];
  //递推
  for i:=1 to n do
   for j:=1 to m do
    begin
      if g[i,j] then
      f[i,j]:=f[i-1,j]+f[i,j-1];
    end;
  writeln(f[n,m]);
end.
